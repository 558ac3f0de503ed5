import pytest

from diagnose import analyze
from diagnose.model import Edit, Fix, Report
from diagnose.report import Format, render, render_sweep
from diagnose.report.redaction import for_posting, without_secrets
from diagnose.report.sweeps import Job

FAKE = "Fake0" * 8
HEX = "0f" * 20


@pytest.mark.parametrize(
    ("template", "secret"),
    [
        ("invalid {}", "hf" + "_" + FAKE),
        ("id {}.", "AK" + "IA" + "FAKE" * 4),
        ("'{}'", "gh" + "p_" + FAKE),
        ("{}", "github" + "_pat_" + FAKE),
        ("{}", "xo" + "xb-0000-" + FAKE),
        ("Incorrect key provided: {}", "sk" + "-proj-" + FAKE),
        ("{}", "ey" + "J" + FAKE + "." + FAKE + "." + FAKE),
        ("https://hooks.slack.com/services/{}", "T0/B0/" + FAKE),
        ("wandb login {}", HEX),
        ("wandb.login(key='{}')", HEX),
        ("WANDB_API_KEY={} python train.py", HEX),
        ("AWS_SECRET_ACCESS_KEY={} x", "fake/+" + FAKE),
        ("aws_session_token = {}", FAKE),
        ("postgres://bob:{}@db:5432/x", "fakepass"),
        ("mysql://bob:{}@db/x", "fa@ke/1"),
        ("redis://:{}@db", "fakepass"),
        ("https://{}@github.com/a/b.git", FAKE),
        ("https://b.example/x?X-Amz-Signature={}&a=1", HEX),
        ("train.py --password {} --lr 1", "fake"),
        ("train.py --db-password={} --lr 1", "fa$ke!"),
        ("train.py --token {} --lr 1", "fakeword"),
        ("train.py --hub_token={}", "fakeword"),
        ("Command '['x', '--api-key', '{}']' failed", "fakeword"),
        ("load(token='{}')", FAKE),
        ("https://a.example/x?token={}&b=2", "fake1234"),
        ("{{'password': '{}', 'a': 1}}", "two fake words"),
        ('{{\\"client_secret\\": \\"{}\\"}}', "fakeword"),
        ("os.environ['HF_TOKEN'] = '{}'", "fakeword"),
        ('os.environ.setdefault("WANDB_API_KEY", "{}")', "fakeword"),
        ('getenv("DB_PASSWORD", "{}")', "fakeword"),
        ('add_argument("--api-key", type=str, default="{}")', "fakeword"),
        ('hf_token: Optional[str] = "{}"', "fakeword"),
        ("get(url, auth=('bob', '{}'))", "fakeword"),
        ("<password>{}</password>", "fakeword"),
        ("OPENAI_KEY={} python train.py", FAKE),
        ("db_pass: {}", FAKE),
        ("Incorrect API key provided: {}.", FAKE),
        ("'Authorization': '{}'", FAKE),
        ("Authorization: Basic {}", "ZmFrZQ=="),
        ("{{'Authorization': 'Bearer {}'}}", "fakeword"),
        ("curl -s -u bob:{} a.example", "fakeword"),
        ("mysql -u bob -p{} -P 3306 runs", "fakeword"),
        ("key = '{}'", FAKE),
        ('login(key="{}")', HEX),
        ("-----BEGIN RSA " + "PRIVATE KEY-----{}-----END RSA PRIVATE KEY-----", f"\n{FAKE}\n{FAKE}\n"),
    ],
)
def test_masks_the_secret_and_only_that(template, secret):
    assert without_secrets(template.format(secret)) == template.format("***")


@pytest.mark.parametrize(
    "text",
    [
        "eos_token=2 pad_token_id=151643 max_tokens=4096",
        "mysql -u bob -p runs",
        "load(key='layer1conv2weight3bias_x'), key = 'validationaccuracyscore'",
        "tokenizer: bert-base-uncased",
        "pad_token='<|endoftext|>' --pad_token reserved0token --instance_token sks1person",
        "Unexpected token: identifier",
        "`tokenizer.pad_token = tokenizer.eos_token`",
        "time_per_token=0.123456789 per_token: 1.2345e-05",
        "from_pretrained(name, token=hf_token, use_auth_token=True)",
        "hub_token=None, hub_token=<HUB_TOKEN>, token=os.environ['X']",
        "connect(password=args.password, api_key=api_key)",
        "KeyError: 'password'",
        "columns ['password', 'email']",
        'add_argument("--api_key", default=None, help="from the site")',
        "IMAGE_KEY=observation_images MODEL_KEY=resnet50v2_imagenet1k CKPT_KEY=runs/llama2x7b-step100.pt",
        "forward_pass: 0.1234567890123456",
        "PWD=/data/run hf_hub_download task-specific-head-for-classification sk-learn",
        "http://localhost:8080/@user git@github.com:a/b.git",
        f"commit {HEX} in hub/snapshots/{HEX}/config.json",
        "Bearer authentication failed",
    ],
)
def test_leaves_ordinary_text(text):
    assert without_secrets(text) == text


def test_an_edits_key_gives_its_value_away():
    fix = without_secrets(Fix("", "config", (Edit("db.password", "fake", "other"), Edit("eos_token", "2", "3"))))
    assert [(edit.old, edit.new) for edit in fix.edits] == [("***", "***"), ("2", "3")]


def test_a_secret_quoted_without_its_name_is_masked_too():
    assert without_secrets(("--password fake1234", "It is fake1234.")) == ("--password ***", "It is ***.")


@pytest.mark.parametrize("format", Format)
def test_no_format_shows_a_secret_from_the_log(format):
    secret = "hf" + "_" + FAKE
    report = analyze(f'  File "a.py", line 1, in f\n    login("{secret}")\nOddError: bad {secret}')
    assert "bad ***" in report.findings[0].error.message
    assert FAKE not in repr(report) + render(report, format)


@pytest.mark.parametrize(
    "template",
    ["/home/{}/a.py", "'/Users/{}'", r"C:\Users\{}\a.py", r"C:\\Users\\{}\\a", "/mnt/c/Users/{}/a", "/data/home/{}/a"],
)
def test_user_names_are_masked_only_for_posting(template):
    text = template.format("Al Ice" if ":" in template or "mnt" in template else "al.ice")
    assert for_posting(text) == template.format("USER")
    assert without_secrets(text) == text


@pytest.mark.parametrize(
    "piece", ["token=", "://a:", "password ", "wandb ", "sk-", "eyJ-", "curl ", "--token-", "/home"]
)
def test_repetition_stays_within_the_patterns_time_limit(piece):
    assert for_posting(piece * 4000 + "\nend").endswith("\nend")


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("password:\n  plain-words\nlr: 1", "password:\n  ***\nlr: 1"),
        ("api_key: >-\r\n  plain-words\r\n", "api_key: ***\r\n  ***\r\n"),
        ("secret:\n  name: db\n", "secret:\n  name: db\n"),
    ],
)
def test_value_on_the_line_after_its_name(text, masked):
    assert without_secrets(text) == masked


@pytest.mark.parametrize("format", Format)
def test_a_sweeps_folder_names_are_masked(format, finding):
    jobs = [Job(f"multirun/lr=1,api_key={FAKE}", Report((finding,)))]
    assert FAKE not in render_sweep(jobs, format)
