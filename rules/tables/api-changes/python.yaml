collections.Iterable: {pkg: Python, removed: "3.10", use: "write `collections.abc.Iterable`", back: &back-3-10 "Or run it on a Python older than 3.10, in a new environment."}
collections.Mapping: {pkg: Python, removed: "3.10", use: "write `collections.abc.Mapping`", back: *back-3-10}
collections.MutableMapping: {pkg: Python, removed: "3.10", use: "write `collections.abc.MutableMapping`", back: *back-3-10}
collections.Sequence: {pkg: Python, removed: "3.10", use: "write `collections.abc.Sequence`", back: *back-3-10}
collections.Callable: {pkg: Python, removed: "3.10", use: "write `collections.abc.Callable`", back: *back-3-10}
collections.MutableSet: {pkg: Python, removed: "3.10", use: "write `collections.abc.MutableSet`", back: *back-3-10}
collections.MutableSequence: {pkg: Python, removed: "3.10", use: "write `collections.abc.MutableSequence`", back: *back-3-10}
collections.Container: {pkg: Python, removed: "3.10", use: "write `collections.abc.Container`", back: *back-3-10}
collections.Iterator: {pkg: Python, removed: "3.10", use: "write `collections.abc.Iterator`", back: *back-3-10}
collections.Hashable: {pkg: Python, removed: "3.10", use: "write `collections.abc.Hashable`", back: *back-3-10}
collections.Sized: {pkg: Python, removed: "3.10", use: "write `collections.abc.Sized`", back: *back-3-10}
collections.Set: {pkg: Python, removed: "3.10", use: "write `collections.abc.Set`", back: *back-3-10}
imp: {pkg: Python, removed: "3.12", use: "use `importlib`", back: &back-3-12 "Or run it on a Python older than 3.12, in a new environment."}
distutils: {pkg: Python, removed: "3.12", use: "run `pip install setuptools`, which brings a copy, or use `packaging.version` and `shutil`", back: *back-3-12}
pkgutil.ImpImporter: {pkg: Python, removed: "3.12", use: "run `python -m ensurepip --upgrade` and `pip install -U setuptools`", back: *back-3-12}
configparser.SafeConfigParser: {pkg: Python, removed: "3.12", use: "write `ConfigParser`", back: *back-3-12}
imghdr: {pkg: Python, removed: "3.13", use: "run `pip install standard-imghdr`", back: &back-3-13 "Or run it on a Python older than 3.13, in a new environment."}
cgi: {pkg: Python, removed: "3.13", use: "run `pip install legacy-cgi`", back: *back-3-13}
audioop: {pkg: Python, removed: "3.13", use: "run `pip install audioop-lts`", back: *back-3-13}
aifc: {pkg: Python, removed: "3.13", use: "run `pip install standard-aifc`", back: *back-3-13}
pipes: {pkg: Python, removed: "3.13", use: "use `shlex.quote`", back: *back-3-13}
time.clock: {pkg: Python, removed: "3.8", use: "write `time.perf_counter`", back: "Or run it on a Python older than 3.8, in a new environment."}
inspect.getargspec: {pkg: Python, removed: "3.11", use: "write `inspect.getfullargspec`", back: &back-3-11 "Or run it on a Python older than 3.11, in a new environment."}
inspect.ArgSpec: {pkg: Python, removed: "3.11", use: "write `inspect.FullArgSpec`", back: *back-3-11}
inspect.formatargspec: {pkg: Python, removed: "3.11", use: "use `inspect.signature`", back: *back-3-11}
asyncio.coroutine: {pkg: Python, removed: "3.11", use: "write `async def`", back: *back-3-11}
fractions.gcd: {pkg: Python, removed: "3.9", use: "write `math.gcd`", back: &back-3-9 "Or run it on a Python older than 3.9, in a new environment."}
base64.encodestring: {pkg: Python, removed: "3.9", use: "write `encodebytes`", back: *back-3-9}
base64.decodestring: {pkg: Python, removed: "3.9", use: "write `decodebytes`", back: *back-3-9}
Thread.isAlive: {pkg: Python, removed: "3.9", use: "write `is_alive`", back: *back-3-9}
HTMLParser.unescape: {pkg: Python, removed: "3.9", use: "use `html.unescape`", back: *back-3-9}
'*.getchildren': {pkg: Python, removed: "3.9", use: "write `list(element)`", back: *back-3-9}
'*.getiterator': {pkg: Python, removed: "3.9", use: "write `.iter()`", back: *back-3-9}
cPickle: {pkg: Python, removed: "3.0", use: "write `import pickle`", back: &back-3-0 "Or convert the whole project, with `2to3 -w .` (in Python up to 3.12).", note: &note-3-0 "This is Python 2 code running on Python 3."}
cStringIO: {pkg: Python, removed: "3.0", use: "use `io.StringIO` or `io.BytesIO`", back: *back-3-0, note: *note-3-0}
StringIO: {pkg: Python, removed: "3.0", use: "use `io.StringIO`", back: *back-3-0, note: *note-3-0}
ConfigParser: {pkg: Python, removed: "3.0", use: "write `configparser`", back: *back-3-0, note: *note-3-0}
Queue: {pkg: Python, removed: "3.0", use: "write `queue`", back: *back-3-0, note: *note-3-0}
urllib2: {pkg: Python, removed: "3.0", use: "use `urllib.request`", back: *back-3-0, note: *note-3-0}
urlparse: {pkg: Python, removed: "3.0", use: "use `urllib.parse`", back: *back-3-0, note: *note-3-0}
Tkinter: {pkg: Python, removed: "3.0", use: "write `tkinter`", back: *back-3-0, note: *note-3-0}
__builtin__: {pkg: Python, removed: "3.0", use: "write `builtins`", back: *back-3-0, note: *note-3-0}
commands: {pkg: Python, removed: "3.0", use: "use `subprocess`", back: *back-3-0, note: *note-3-0}
httplib: {pkg: Python, removed: "3.0", use: "use `http.client`", back: *back-3-0, note: *note-3-0}
copy_reg: {pkg: Python, removed: "3.0", use: "write `copyreg`", back: *back-3-0, note: *note-3-0}
itertools.izip: {pkg: Python, removed: "3.0", use: "write `zip`", back: *back-3-0, note: *note-3-0}
itertools.imap: {pkg: Python, removed: "3.0", use: "write `map`", back: *back-3-0, note: *note-3-0}
itertools.ifilter: {pkg: Python, removed: "3.0", use: "write `filter`", back: *back-3-0, note: *note-3-0}
itertools.izip_longest: {pkg: Python, removed: "3.0", use: "write `zip_longest`", back: *back-3-0, note: *note-3-0}
urllib.urlretrieve: {pkg: Python, removed: "3.0", use: "write `urllib.request.urlretrieve`", back: *back-3-0, note: *note-3-0}
urllib.urlopen: {pkg: Python, removed: "3.0", use: "write `urllib.request.urlopen`", back: *back-3-0, note: *note-3-0}
sys.maxint: {pkg: Python, removed: "3.0", use: "write `sys.maxsize`", back: *back-3-0, note: *note-3-0}
sys.setdefaultencoding: {pkg: Python, removed: "3.0", use: "delete the line", back: *back-3-0, note: *note-3-0}
string.maketrans: {pkg: Python, removed: "3.0", use: "write `str.maketrans`", back: *back-3-0, note: *note-3-0}
string.letters: {pkg: Python, removed: "3.0", use: "write `string.ascii_letters`", back: *back-3-0, note: *note-3-0}
string.lowercase: {pkg: Python, removed: "3.0", use: "write `string.ascii_lowercase`", back: *back-3-0, note: *note-3-0}
'*.iteritems': {pkg: Python, removed: "3.0", use: "write `.items()`", back: *back-3-0, note: *note-3-0}
'*.itervalues': {pkg: Python, removed: "3.0", use: "write `.values()`", back: *back-3-0, note: *note-3-0}
'*.iterkeys': {pkg: Python, removed: "3.0", use: "write `.keys()`", back: *back-3-0, note: *note-3-0}
'*.has_key': {pkg: Python, removed: "3.0", use: "write `key in mapping`", back: *back-3-0, note: *note-3-0}
generator.next: {pkg: Python, removed: "3.0", use: "write `next(generator)`", back: *back-3-0, note: *note-3-0}
typing.Literal: {pkg: Python, added: "3.8", use: "import it from `typing_extensions`", back: &back-3-8 "Create an environment with Python 3.8 or newer."}
typing.Protocol: {pkg: Python, added: "3.8", use: "import it from `typing_extensions`", back: *back-3-8}
typing.TypedDict: {pkg: Python, added: "3.8", use: "import it from `typing_extensions`", back: *back-3-8}
typing.Final: {pkg: Python, added: "3.8", use: "import it from `typing_extensions`", back: *back-3-8}
typing.get_args: {pkg: Python, added: "3.8", use: "import it from `typing_extensions`", back: *back-3-8}
typing.OrderedDict: {pkg: Python, added: "3.7.2", use: "import it from `typing_extensions`", back: "Create an environment with Python 3.7.2 or newer."}
typing.Annotated: {pkg: Python, added: "3.9", use: "import it from `typing_extensions`", back: &back-3-9b "Create an environment with Python 3.9 or newer."}
typing.TypeAlias: {pkg: Python, added: "3.10", use: "import it from `typing_extensions`", back: &back-3-10b "Create an environment with Python 3.10 or newer."}
typing.ParamSpec: {pkg: Python, added: "3.10", use: "import it from `typing_extensions`", back: *back-3-10b}
typing.TypeGuard: {pkg: Python, added: "3.10", use: "import it from `typing_extensions`", back: *back-3-10b}
typing.Self: {pkg: Python, added: "3.11", use: "import it from `typing_extensions`", back: &back-3-11b "Create an environment with Python 3.11 or newer."}
typing.Unpack: {pkg: Python, added: "3.11", use: "import it from `typing_extensions`", back: *back-3-11b}
typing.NotRequired: {pkg: Python, added: "3.11", use: "import it from `typing_extensions`", back: *back-3-11b}
typing.override: {pkg: Python, added: "3.12", use: "import it from `typing_extensions`", back: &back-3-12b "Create an environment with Python 3.12 or newer."}
dataclasses: {pkg: Python, added: "3.7", use: "run `pip install dataclasses`", back: &back-3-7 "Create an environment with Python 3.7 or newer."}
importlib.metadata: {pkg: Python, added: "3.8", use: "use the package importlib-metadata", back: *back-3-8}
tomllib: {pkg: Python, added: "3.11", use: "use the package tomli", back: *back-3-11b}
contextlib.nullcontext: {pkg: Python, added: "3.7", back: *back-3-7}
functools.cached_property: {pkg: Python, added: "3.8", back: *back-3-8}
math.prod: {pkg: Python, added: "3.8", back: *back-3-8}
functools.cache: {pkg: Python, added: "3.9", back: *back-3-9b}
math.lcm: {pkg: Python, added: "3.9", back: *back-3-9b}
argparse.BooleanOptionalAction: {pkg: Python, added: "3.9", back: *back-3-9b}
str.removeprefix: {pkg: Python, added: "3.9", back: *back-3-9b}
str.removesuffix: {pkg: Python, added: "3.9", back: *back-3-9b}
itertools.pairwise: {pkg: Python, added: "3.10", back: *back-3-10b}
enum.StrEnum: {pkg: Python, added: "3.11", back: *back-3-11b}
datetime.UTC: {pkg: Python, added: "3.11", back: *back-3-11b}
itertools.batched: {pkg: Python, added: "3.12", back: *back-3-12b}
dataclass(slots): {pkg: Python, added: "3.10", back: *back-3-10b}
dataclass(kw_only): {pkg: Python, added: "3.10", back: *back-3-10b}
'*(capture_output)': {pkg: Python, added: "3.7", use: "pass `stdout=subprocess.PIPE, stderr=subprocess.PIPE`", back: *back-3-7}
