# What reports never show. Each pattern masks its group `secret`, or else its whole match.
# Start a pattern with fixed text and look behind from there: it is then compiled only for a report that holds that text.

# Masked in every format.
secrets:
  # Tokens that are known by their shape
  - !re '(?-i:(?<![A-Za-z\d])(?:hf_|api_org_)[A-Za-z\d]{30,})'  # Hugging Face
  - !re '(?-i:wandb_v\d_[\w-]{20,})'
  - !re '(?-i:(?<![A-Za-z\d])(?:AKIA|ASIA|LTAI)[A-Za-z\d]{16,20}\b)'  # AWS, Alibaba Cloud
  - !re '(?-i:(?<![A-Za-z\d])(?:ghp_|gho_|ghu_|ghs_|ghr_|github_pat_|glpat-)[\w-]{20,})'
  - !re '(?-i:(?:xox[abeprs]-|xapp-)[\w-]{10,})'  # Slack
  - !re '(?:hooks\.slack\.com/(?:services|workflows|triggers)|discord(?:app)?\.com/api/webhooks)/(?P<secret>[\w/-]{10,})'
  - !re '(?-i:(?<![A-Za-z\d-])(?:sk-|sk_live_|sk_test_)(?=[\w-]{0,200}[A-Za-z\d]{16})[\w-]{20,})'  # OpenAI, Anthropic, Stripe
  - !re '(?-i:(?<![A-Za-z\d])(?:AIza|ya29\.|pypi-Ag|dckr_pat_|nvapi-)[\w-]{24,})'  # Google, PyPI, Docker, NVIDIA
  - !re '(?-i:\bdapi[\da-f]{32})'  # Databricks
  - !re '(?-i:(?<![\w-])eyJ[\w-]{8,}(?:\.[\w-]{8,}){0,2}={0,2})'  # JSON Web Tokens, Neptune
  - !re 'PRIVATE KEY(?<=BEGIN[A-Z ]{1,30})(?: BLOCK)?-----(?P<secret>[\s\S]+?)(?=-----|\Z)'

  # Tokens that are known by their place
  - !re '://[^\s/:''"]{0,200}:(?!\d{1,5}/)(?P<secret>[^\s''"]{1,500})@'
  - !re '://(?P<secret>[\w-]{20,200})@'
  - !re '(?:signature|x-amz-credential|x-goog-credential|sig|&key|\?key)=(?<=[?&;][\w-]{1,30}=)(?P<secret>[\w%+/=.~-]{12,})'
  - !re 'authorization\\?["'']?[:=, ]{1,3}b?\\?["'']?(?:bearer|basic|token|api-?key) +(?P<secret>[\w.~+/=-]{4,})'
  - !re '\bbearer +(?=[\w.~+/=-]{0,100}\d|[\w.~+/=-]{20})(?P<secret>[\w.~+/=-]{8,})'
  - !re '\bcookie["'']?: ?["'']?(?P<secret>[\w-]{1,80}=[^\n"'']+)'
  # A W&B key is 40 hex digits, like a commit, so it needs its name nearby.
  - !re '(?:wandb|w&b|api key)(?:(?!commit|wandb)[^\n]){0,60}?(?<![\da-f/])(?P<secret>(?:local-)?[\da-f]{40})\b'
  - !re '(?:curl|wget)\b[^\n]{0,300}? (?:-u|--user)[ =]["'']?[^\s:]{1,100}:(?P<secret>[^\s"'']+)'
  - !re '(?:sshpass|docker login)\b[^\n]{0,200}? -p ?["'']?(?P<secret>[^\s"'']+)'
  - !re '(?:mysql|mariadb)\w{0,8} [^\n]{0,200}?(?<= )(?-i:-p)["'']?(?P<secret>[^\s"'']+)'

  # A value under a name that says it is secret. Code that only passes the value on (`password=args.password`) stays.
  - !re >-
      (?x) (?: password | passwd | passphrase | _pwd | ;pwd | secret | api_key | api-key | apikey | accountkey
             | secret_key | secret-key | secretkey | access_key | access-key | accesskey | private_key | private-key
             | wandb_key | wandb-key | kaggle_key | credentials )
      (?: \\?["']?\]? [ ]{0,20} [:=] [ ]{0,3} | (?<=--[\w-]{1,60}) (?: [ ]{1,3} (?!-) | ["'],[ ]?(?=["']) ) )
      (?: \\?" (?P<secret>[^"\n]{1,500}?) \\?" | \\?' (?P<secret>[^'\n]{1,500}?) \\?'
        | (?! (?:none|null|true|false|str|self|password|secret|api_key) (?![^\s,;)}]) | (?:self|args|opt|os|cfg|config|getpass)[.\[] | \$\{ | (?-i:\$[A-Z_]{4}) )
          ["']? (?P<secret> [^\s"',=] (?:[^\s"',]|,(?=\w))* (?<![)}\];]) ) )
  # Code that gives such a name its value in another way: a second argument, a flag's default, an annotated field.
  - !re >-
      (?x) (?: password | passwd | secret | api_key | api-key | secret_key | secret-key | access_key | access-key
             | hf_token | hf-token | auth_token | access_token | wandb_key )
      (?: (?<=(?:setdefault|getenv|environ\.get|putenv|DEFINE_string)\(["'][\w-]{1,60}) ["'],[ ]?
        | (?<=--[\w-]{1,60}) ["'], [^\n]{0,80}? default[ ]?=[ ]?
        | :[ ][\w\[\]|. ]{1,30}=[ ]? )
      ["'] (?P<secret>[^"'\n]{4,500}) ["']
  - !re 'auth=\([^,\n]{1,100}, ?["''](?P<secret>[^"''\n]{1,500})'
  - !re '<(?:password|passwd)>(?P<secret>[^<\s]{1,500})</'
  # These names have other uses too, so the value must be long and mix letters with digits.
  - !re >-
      (?x) (?: (?-i:_KEY)["']?[ ]?[:=] | _pass["']?[ ]?[:=] | api[ ]key(?:[ ]provided)?: | authorization["']?: )
      [ ]? ["']? (?=[\w+/=-]{0,100}?(?:[a-z]\d+[a-z]|\d[a-z]+\d)) (?P<secret>[a-z\d][a-z\d+/=-]{15,500}) (?![\w.+/=-]*[_.]\w)
  - !re '(?:key="|key=''|key = "|key = '')(?<!\wkey ?= ?.)(?=[a-z\d]{0,100}?\d[a-z]+\d)(?P<secret>[a-z\d]{20,500})["'']'
  # YAML lets the value stand on the next line.
  - !re '(?:password|passwd|passphrase|secret|secret_key|access_key|api_key|hf_token|auth_token|access_token)["'']?: {0,9}(?:[|>][-+]?)? {0,9}\r?\n[ \t]{1,80}(?![\w"''-]{1,80}:(?:\s|$)|[-#] )(?P<secret>\S[^\r\n]{0,500})'
  # In this field most tokens are words, so a token needs a telling name (group 1) or a value that is no word.
  - !re >-
      (?x) token
      (?: (?<= (?:hf|hub|auth|access|api|session|refresh|github|gh|gitlab|slack|bot|wandb|security|private|secret|bearer|tracking) [_.-]? token | --token )
          ()
        | (?<! (?:eos|bos|pad|unk|sep|cls|mask|start|end|stop|special|image|video|audio|next|prefix|suffix|instance|placeholder) [_.-]? token ) )
      (?: \\?["']?\]? [ ]{0,20} [:=] [ ]{0,3} | (?<=--[\w-]{1,60}) (?: [ ]{1,3} (?!-) | ["'],[ ]?(?=["']) ) ) \\?["']?
      (?! (?:none|null|true|false)\b | (?:self|args|opt|os|cfg|config)[.\[] | [a-z_.]{0,60}token\b )
      (?(1) | (?! [\d.]+ (?:e[-+]\d+|m?s)? (?![\w.]) ) (?= [\w.~+/=-]{8} ) (?= [\w.~+/=-]{0,100}? (?:[a-z]\d|\d[a-z]|[a-z\d]{20}) | [\w-]{20} ) )
      (?P<secret> [\w~+/-] [\w.~+/=:!@#$%^*-]{3,} ) (?! [\w.~+/=:!@#$%^*(\[-] )

# Also masked in the formats meant for posting.
user_names:
  - !re '(?:/home|/users|/scratch|/userhome)\d{0,2}/(?P<secret>[^\s/\\''"`:,;()]*[^\s/\\''"`:,;().])'
  - !re '(?:\\users|:/users|/mnt/[a-z]/users|\\home|documents and settings)[\\/]{1,4}(?P<secret>[^\n/\\''"`:,;]{1,40}(?=[\\/])|[^\s/\\''"`:,;()]+)'
  - !re '/(?:tmp|var/tmp)/(?:torchinductor_|pytest-of-)(?P<secret>[\w.-]+)'
