# Regexes that several rules share, for messages that projects word themselves. A rule names a row in `reads`.

# `name`: the setting or argument that the message is about.
name:
  - '\A(?:.{0,120}?(?P<name>(?:--[a-z][\w-]*\w|(?<=`)[a-z_][\w.]*\w|\b[a-z][a-z\d.]*_[\w.]*\w)|\A(?!(?:you|it|this|there|they|we|all|both|input|value|one)\b)[a-z]\w+|(?<=[''"])[a-z][\w.]+(?=[''"]))[`''"]{0,2}(?: ?\([^()]{0,30}\)|=\S{1,30})? (?:argument |parameter |value )?(?:must|should|has to|needs|to be|is |was |can))?'

# `first` and `second`: two settings that the message relates.
pair:
  - '\A(?:.{0,120}?(?!(?-i:[A-Z][a-z]+\w*`))(?P<first>(?:--[a-z][\w-]*\w|(?<=`)[a-z_][\w.]*\w|\b[a-z][a-z\d.]*_[\w.]*\w))\b(?![\w./-]\w).{1,120}?(?!(?P=first)\b|(?-i:[A-Z][a-z]+\w*`))(?P<second>(?:--[a-z][\w-]*\w|(?<=`)[a-z_][\w.]*\w|\b[a-z][a-z\d.]*_[\w.]*\w)))?'

# `remedy`: what the message tells the reader to do. Never a link or a shell command.
remedy:
  - '\A(?:.{0,400}?(?:\bplease,? (?:first )?|[.!,;:] (?:you (?:can|should|may|need to) )?)(?P<remedy>(?:(?<=please )(?!check|see|refer|contact|report|note|open|visit|read|file|consult|look|let|first|go|submit|raise|create an|be)[a-z]+|set|use|pass|add|remove|call|try|increase|decrease|reduce|lower|disable|enable|specify|provide|convert|change|switch|consider|re-?run|run|delete|rename|revise|update|upgrade|put|place|move|turn|make sure|ensure|merge|load|split|build|choose|input) (?!.{0,200}(?:://|\b(?:pip3?|conda|curl|wget|sudo|rm) ))(?:[^.!|;&$]|\.(?=\w)){4,200})(?=[.!;]|\Z))?'

# `path`: a file or folder in the message.
path:
  - '\A(?:.{0,200}?(?<![^\s''"(:])(?P<path>[\w.~:-]{0,80}[/\\][^\s''"(),]{1,160}[\w/]))?'

# `given`: the value that was refused.
given:
  - '\A(?:.{0,400}?(?:\b(?:got|gets?|received|given|found)\b:? (?:\w+=)?|--[\w-]+=)[`''"]{0,2}(?!(?:an?|the|type|instead)\b)(?P<given>\w[\w./-]*\w|\w)[`''"]{0,2}(?=[.,;:!)]| instead|\Z))?'
  - '\A(?:.{0,60}?\b(?:unknown|unsupport(?:ed)?|unrecogni[sz]ed|invalid|undefined|unexpected|illegal|no such|wrong|incorrect|not supported) [\w `''"-]{1,40}?(?: ?[:=] ?[`''"\[]?| [''"\[])(?P<given>\w[\w./-]*\w|\w)(?=[`''"\].,;!]| \(|\Z))?'
  - '\A(?:.{0,60}?[''"\[](?P<given>\w[\w./-]*)[''"\]] (?:is )?(?:not|invalid|unknown|unsupported))?'

# `called`: the function or class whose call holds the keyword that was refused, else the one that the failing line calls,
# as in `model.add(Dense(units=1))` and `net = Net(`.
called:
  - '\b(?P<called>\w++)\((?:[^()]|\([^()]{0,200}\)){0,400}?\b(?P<passed>\w++) ?=(?s:.{0,6000}?)(?:keyword argument|not understood)\W{1,6}u?''(?P=passed)'''
  - '^[\w., =]*\w\((?:\w+\.)*(?P<called>\w++)\((?:[^()\n]|\([^()\n]*\)){0,200}?\w=.*\)\)$'
  - '^(?:[\w., ]+= ?|return )?(?:\w+\.)*(?P<called>\w+)\((?!\))'

# `sought_in`: the module in which an old Python looked without saying so, as code pasted above the error writes it.
sought_in:
  - '\bfrom (?P<sought_in>[\w.]++) import [\w, (]{0,200}?\b(?P<sought>\w++)(?s:.{0,1500}?)cannot import name ''?(?P=sought)\b(?!'' from)'
  - '(?<![\w.])(?P<sought_in>\w++(?:\.\w++){0,5}?)\.(?P<sought>\w++)(?s:.{0,1500}?)''module'' object has no attribute ''(?P=sought)\b'
