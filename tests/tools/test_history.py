"""The generator of rules/tables/history/, on made-up releases of a library called `lib`."""

import io
import tarfile
import zipfile

import pytest

from tools.history.archives import sdist_members, wheel_members
from tools.history.calls import call_rows
from tools.history.index import Download, last_patches
from tools.history.keywords import keyword_rows
from tools.history.libraries import Library
from tools.history.members import compiled_rows, member_rows
from tools.history.names import name_rows, spelling_rows
from tools.history.projects import everyday_keywords, used_names
from tools.history.releases import Release
from tools.history.tables import qualified, read_table, unqualified, write_table

LIBRARY = Library(top="lib", pkg="the-lib", calls=r"lib\.[A-Z]\w+")
ROOT = "__init__.py"


def release(files):
    wheel = io.BytesIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, source in ({ROOT: ""} | files).items():
            archive.writestr(f"lib/{path}", source)
    return Release("lib", wheel_members(wheel), {})


def history(*releases):
    return {f"1.{minor}": release(files) for minor, files in enumerate(releases)}


def brief(rows):
    assert all(row.pop("pkg") == "the-lib" for row in rows.values())
    return rows


def names(*releases, wanted=(), kept=(), library=LIBRARY):
    return brief(name_rows(library, history(*releases), set(wanted), set(kept)))


def keywords(*sources, inherited=()):
    return brief(keyword_rows(LIBRARY, history(*({ROOT: source} for source in sources)), frozenset(inherited)))


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({ROOT: "def fit(): ..."}, True),
        ({ROOT: "try:\n from ._a import run as fit\nexcept ImportError:\n pass"}, True),
        ({ROOT: "from ._a import *", "_a.py": "from ._b import *", "_b.py": "fit = 1"}, True),
        ({ROOT: "from ._a import *", "_a.py": "__all__ = ['run']\n__all__ += ['fit']\nfit = run = 1"}, True),
        ({ROOT: "_import_structure = {'a': []}\n_import_structure['a'].extend(['fit'])"}, True),
        ({ROOT: "x = lazy.attach_stub(__name__, __file__)", "__init__.pyi": "from ._a import fit"}, True),
        ({ROOT: "x = define_import_structure(_file)", "a/b.py": "def fit(): ...\n__all__ = ['fit']\n"}, True),
        ({ROOT: "from ._a import *", "_a.py": "__all__ = ['run']\nfit = run = 1"}, False),
        ({ROOT: "from ._a import *", "_a.py": "from . import *"}, False),
        ({ROOT: "from ._a import fit\nsys.modules[__name__] = Lazy(_import_structure)"}, False),
        ({ROOT: "from .gone import *"}, False),
        ({ROOT: "def run():\n fit = 1"}, False),
        ({ROOT: "fit = 1\ndel fit"}, False),
        ({ROOT: "if TYPE_CHECKING:\n from ._a import fit"}, False),
        ({ROOT: "OLD = ['run']\ndef __getattr__(name):\n raise AttributeError(name)"}, False),
        ({ROOT: "OLD = ['fit']\ndef __getattr__(name):\n raise AttributeError(name)"}, None),
        ({ROOT: "import os\ndef __getattr__(name):\n return getattr(os, name)"}, None),
        ({ROOT: "from ._C import *", "_C.cpython-311-x86_64-linux-gnu.so": ""}, None),
        ({ROOT: "from ._a import *", "_a.py": "fit = 1\n__all__ = listed()"}, None),
        ({ROOT: "from other import *"}, None),
        ({ROOT: "for name in NAMES:\n globals()[name] = 1"}, None),
        ({ROOT: "print 'Python 2'"}, None),
        ({ROOT: "fit = 1\nremove_undocumented(__name__)"}, None),
    ],
)
def test_a_name_is_present_absent_or_in_doubt(files, expected):
    assert release(files).has("lib.fit") is expected


def test_nothing_in_a_release_is_run(tmp_path):
    trace = tmp_path / "ran"
    assert release({ROOT: f"fit = open({str(trace)!r}, 'w')"}).has("lib.fit")
    assert not trace.exists()


def test_names_are_dated():
    rows = names({ROOT: "old = kept = 1"}, {ROOT: "old = kept = brief = new = 1"}, {ROOT: "kept = new = 1"})
    assert rows == {
        "lib.old": {"removed": "1.2"},
        "lib.new": {"added": "1.1"},
        "lib.brief": {"added": "1.1", "removed": "1.2"},
    }


@pytest.mark.parametrize(("between", "rows"), [("", {}), ("from other import *", {"lib.fit": {"added": "1.1"}})])
def test_only_a_sure_absence_breaks_a_run(between, rows):
    assert names({}, {ROOT: "fit = 1"}, {ROOT: between}, {ROOT: "fit = 1"}) == rows


def test_a_name_that_may_have_moved_to_c_is_not_removed():
    assert names({ROOT: "fit = 1"}, {ROOT: "from ._C import *", "_C.so": ""}) == {}


def test_a_name_that_needs_another_package_is_not_called_new():
    source = "try:\n from ._a import fit, run\nexcept ImportError:\n run = None"
    assert list(names({}, {ROOT: source})) == ["lib.run"]


def test_a_name_that_is_put_back_at_run_time_is_not_removed():
    library = Library(top="lib", pkg="the-lib", patched="fit$")
    assert list(names({ROOT: "fit = run = 1"}, {}, library=library)) == ["lib.run"]


def test_what_goes_with_its_module_is_only_bounded():
    rows = names({"a/__init__.py": "fit = 1"}, {"a/__init__.py": "fit = run = 1"}, {})
    assert rows == {"lib.a": {"removed": "1.2"}, "lib.a.run": {"added": "1.1", "until": "1.2"}}


def test_moves_are_followed():
    before = {ROOT: "from .a import fit", "a.py": "def fit(): ..."}
    rows = names(before, {"b/__init__.py": "from .c import fit", "b/c.py": "def fit(): ..."})
    assert rows["lib.fit"] == {"removed": "1.1", "now": "lib.b"}
    assert rows["lib.a"] == {"removed": "1.1", "into": "lib.b"}
    assert rows["lib.b"] == {"added": "1.1", "only": "import"}


def test_a_namesake_is_no_new_home():
    other = {"audio.py": "def load(): ..."}
    assert names({ROOT: "def load(): ..."} | other, other) == {"lib.load": {"removed": "1.1"}}


def test_a_module_is_dated_under_the_path_that_users_write():
    def generated(api, source):
        return {ROOT: f"from ._api.{api} import nn", f"_api/{api}/nn/__init__.py": source}

    legacy = Library(top="lib", pkg="the-lib", skip="compat", legacy="lib.compat")
    later = generated("v2", "") | {"compat/nn.py": "fit = 1", "nn/__init__.py": "hidden = 1"}
    assert names(generated("v1", "fit = 1"), later, library=legacy) == {
        "lib.nn.fit": {"removed": "1.1", "now": "lib.compat.nn"}
    }


def test_a_private_name_gets_a_row_only_if_it_is_used_or_had_one():
    releases = {"a.py": "_mask = _pad = 1"}, {"a.py": ""}
    assert names(*releases) == {}
    assert list(names(*releases, wanted=["lib.a._mask"], kept=["lib.a._pad"])) == ["lib.a._mask", "lib.a._pad"]


def test_keywords_are_dated_through_base_classes():
    source = "@dataclass\nclass _Base:\n {}: int = 0\n@dataclass\nclass Options(_Base):\n steps: int = 0"
    rows = keywords(source.format("old"), source.format("new"))
    assert rows == {"Options(old)": {"removed": "1.1"}, "Options(new)": {"added": "1.1"}}


@pytest.mark.parametrize("later", ["def __init__(self, **rest): ...", "@renamed('old')\n def __init__(self): ..."])
def test_a_keyword_that_may_still_be_taken_gets_no_row(later):
    assert keywords("class Runner:\n def __init__(self, old): ...", f"class Runner:\n {later}") == {}


def test_a_keyword_of_another_librarys_base_class_is_not_new():
    source = "from other import Base\n@dataclass\nclass Options(Base):\n {}"
    releases = source.format("pass"), source.format("rate: int\n own: int")
    assert keywords(*releases, inherited=["rate"]) == {"Options(own)": {"added": "1.1"}}
    assert keywords(*releases) == {}


def calls(*sources, distinctive=(), **fields):
    library = Library(top="lib", pkg="the-lib", **fields)
    return brief(call_rows(library, history(*({ROOT: source} for source in sources)), distinctive.__contains__))


def test_only_a_distinctive_keyword_stands_for_its_class():
    source = "class Loader:\n def __init__(self{}): ..."
    releases = source.format(""), source.format(", size, read_ahead")
    assert calls(*releases, distinctive=["read_ahead"], more_calls=r"lib\.Loader") == {
        "Loader(size)": {"added": "1.1"},
        "Loader(read_ahead)": {"added": "1.1"},
        "__init__(read_ahead)": {"added": "1.1", "of": "Loader"},
    }


def test_a_keyword_that_another_class_took_earlier_does_not_stand_for_its_class():
    source = "class A:\n def __init__(self, read_ahead): ...\nclass B:\n def __init__(self{}): ..."
    rows = calls(source.format(""), source.format(", read_ahead"), distinctive=["read_ahead"], more_calls=r"lib\.[AB]")
    assert list(rows) == ["B(read_ahead)"]


def test_a_function_is_keyed_by_the_name_that_its_error_prints():
    library = Library(top="lib", pkg="the-lib", more_calls=r"lib\.mean")
    ops = {"ops.py": "def mean(keep): ...\ndef mean_v2(): ..."}
    releases = history({ROOT: "from .ops import mean"} | ops, {ROOT: "from .ops import mean_v2 as mean"} | ops)
    assert brief(call_rows(library, releases, bool)) == {"mean_v2(keep)": {"removed": "1.1", "of": "mean"}}


def test_an_inherited_methods_keywords_are_dated():
    source = "class Base:\n def fit(self{}): ...\nclass Model(Base): ..."
    rows = calls(source.format(""), source.format(", epochs"), classes=("lib.Model",))
    assert rows == {"fit(epochs)": {"added": "1.1", "of": "Model.fit"}}


def test_namesakes_that_changed_in_opposite_ways_get_no_row():
    source = "class A:\n def fit(self{}): ...\nclass B:\n def fit(self{}): ..."
    assert calls(source.format(", x", ""), source.format("", ", x"), classes=("lib.A", "lib.B")) == {}


@pytest.mark.parametrize(("strict", "keys"), [(r"lib\.Dense", ["Dense(bias)"]), ("(?!)", [])])
def test_a_strict_class_refuses_what_it_and_its_bases_do_not_name(strict, keys):
    base = "class Layer:\n def __init__(self, name=None): ...\nclass Dense(Layer):\n"
    before = base + " def __init__(self, bias, init, name, **rest): ..."
    after = base + " def __init__(self, **rest): rest.pop('init')"
    assert list(calls(before, after, more_calls=r"lib\.Dense", strict=strict)) == keys


def test_a_class_that_the_source_hides_dates_nothing():
    library = Library(top="lib", pkg="the-lib", classes=("lib.Model",))
    releases = history(
        {ROOT: "class Model: ..."}, {ROOT: "Model = build()"}, {ROOT: "class Model:\n def fit(s, x): ..."}
    )
    assert member_rows(library, releases) == {}


def test_members_are_dated_unless_private_or_set_on_the_object():
    before = "class Model:\n def old(self): self.rate = 1"
    after = "class Model:\n rate = _hidden = 0\n def new(self): ..."
    rows = member_rows(
        Library(top="lib", pkg="the-lib", classes=("lib.Model",)), history({ROOT: before}, {ROOT: after})
    )
    assert brief(rows) == {"Model.old": {"removed": "1.1"}, "Model.new": {"added": "1.1"}}


def test_documented_names_from_c_are_dated_by_the_stubs():
    library = Library(top="lib", pkg="the-lib", classes=("lib.Tensor",), stubs=("lib/docs.py", "lib/_C.pyi"))
    root = {ROOT: "from ._C import *\nclass Tensor(TensorBase): ...", "_C.so": ""}
    old, new = "def add(): ...\nclass _TensorBase:\n    def t(): ...\n", "def tile(): ...\ndef raw(): ...\n"
    docs = "add_docstr(lib.add, '')\nadd_docstr(\n lib.tile, '')\nadd_docstr_all('t', '')\nadd_docstr_all('ndim', '')"
    releases = history(root, root | {"_C.pyi": old}, root | {"_C.pyi": old + new, "docs.py": docs})
    assert brief(compiled_rows(library, releases)) == {"lib.tile": {"added": "1.2"}}
    assert brief(member_rows(library, releases)) == {"Tensor.ndim": {"added": "1.2"}}


def test_a_class_is_found_by_its_lower_case_name_if_that_is_one_class():
    releases = history({"nn.py": "class ReLU: ...\nclass Mse: ...\nclass MSE: ...\ndef relu(): ..."})
    rows = spelling_rows(Library(top="lib", pkg="the-lib", spelled=("lib.nn",)), releases)
    assert brief(rows) == {"lib.nn.relu": {"spelled": "ReLU"}}


def test_a_keyword_is_everyday_if_several_projects_take_it(tmp_path):
    for project in "abc":
        (tmp_path / project).mkdir()
        for module in "xyz":
            source = f"class Net:\n def __init__(self, num_classes, only_{project}): ..."
            (tmp_path / project / f"{module}.py").write_text(source)
    assert everyday_keywords(tmp_path) == {"num_classes"}


def test_only_shared_keys_are_qualified():
    one, two = {"f(x)": {"pkg": "one"}, "g(x)": {"pkg": "one"}}, {"f(x)": {"pkg": "two"}}
    merged = qualified({"a": one, "b": two})
    assert sorted(merged) == ["a/f(x)", "b/f(x)", "g(x)"]
    assert unqualified(merged, "one") == one


def test_the_last_final_patch_of_each_minor_release_is_chosen():
    endings = ["1.10.0.tar.gz", "1.9.10-py3-none-any.whl", "1.9.10.tar.gz", "1.9.2.tar.gz", "2.0.0rc1-py3-none-any.whl"]
    files = [Download(f"lib-{ending}", "", 1) for ending in endings] + [Download("lib-1.10.1.tar.gz", "", 1, "broken")]
    assert list(last_patches(files).items()) == [("1.9", files[1]), ("1.10", files[0])]


def test_an_sdist_is_read_like_a_wheel():
    sdist = io.BytesIO()
    with tarfile.open(fileobj=sdist, mode="w:gz") as archive:
        info = tarfile.TarInfo("lib-1.0/src/lib/a.py")
        info.size = 7
        archive.addfile(info, io.BytesIO(b"fit = 1"))
    sdist.seek(0)
    assert Release("lib", sdist_members(sdist), {}).has("lib.a.fit")


def test_used_names_follow_aliases():
    source = b"import lib.nn as n\nfrom lib.a import b\nfrom . import own\nn.relu(x).shape\nown.c"
    assert used_names(source) == {"lib.nn", "lib.nn.relu", "lib.a.b"}


@pytest.mark.parametrize("rows", [{}, {"lib.fit": {"pkg": "lib", "added": "4.10"}, "A(b)": {"removed": "1.0"}}])
def test_a_table_reads_back(tmp_path, rows):
    write_table(tmp_path / "lib.yaml", rows, "lib")
    assert read_table(tmp_path / "lib.yaml") == rows
