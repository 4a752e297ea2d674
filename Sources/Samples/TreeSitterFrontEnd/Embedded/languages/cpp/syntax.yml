based-on: [c-family, common]
strings:
  - '\b(?:u8|[uUL])?R"(?<fence>[^(\s]{0,16})\([\s\S]*?(?:\)\k<fence>"|\z)'
  - '"(?:[^"\\\n]++|\\[\s\S])*+"?'
  - "(?<!\\d)'(?:[^'\\\\\\n]{1,4}|\\\\.[^'\\n]{0,9})'"
dotted-code:
  - '\bcatch\s*\(\s*\.{3}'
  - '[\w>)]\.{3}'
  - '\w\s*,\s*\.{3}\s*\)\s*(?:const\b|\{)'
contexts:
  - "class __ {\n§\n};"
  - "void __() {\n§\n}"
  - "class __ {\n§ {}\n};"
  - '§ void __();'
  - 'int __ = __(§);'
  - 'int __ = __ §;'
  - 'enum __ { § };'
  - '__::__() § '
  - '§ {};'
allowances:
  - match: '\.{3,}'
    try: ['default:', '__()']
  # A macro that stands for a specifier or a whole member, and directives that cut across the code.
  - match: '\b[A-Z][A-Z\d]*_[A-Z\d_]+\b(?:\([^()\n]*\))?'
    try: ''
  - match: '\b(?:class|struct)\s+([A-Z][A-Z\d_]+)\s+(?!final\b)\w+\s*(?:final\s*)?[:{]'
    try: ''
    everywhere: true
  - match: '^[ \t]*#[ \t]*(?:if|ifdef|ifndef|elif|else|endif|pragma)\b.*'
    try: ''
    everywhere: true
  # Branches that are alternatives for part of one statement. Only the first is checked.
  - match: '^[ \t]*#[ \t]*(?:(?:if\w*|endif)\b.*|el\w+.*\n(?:[^;\n]*\n)*?[ \t]*#[ \t]*endif\b.*|el\w+.*)'
    try: ''
    everywhere: true
  # Qt's macros.
  - match: '^[ \t]*(?:(?:signals|Q_SIGNALS)[ \t]*:|(?:Q|QML)_[A-Z_]+\b(?:\((?:[^()]|\([^()]*\))*\))?(?!\())|(?<=public|protected|private)[ \t]+(?:slots|Q_SLOTS)\b'
    try: ''
    everywhere: true
  - match: '\b(emit)[ \t]+\w'
    try: ''
  - match: '\b(?:SIGNAL|SLOT)\((?:[^()]|\([^()]*\))*\)'
    try: __
    everywhere: true
  - match: '\bforeach\s*\([^(),]+,(?!\s*,)(?:[^()]|\([^()]*\))+\)|\bforever\b'
    try: for (;;)
  # Newer than the grammar: modules, an explicit `this`, `if consteval`.
  - match: '^[ \t]*(?:export[ \t]+)?(?:import|module)\b[^;\n]*;'
    try: ''
  - match: '^[ \t]*(export)\b'
    try: ''
  - match: '\(\s*(this)\s+\w'
    try: ''
  - match: '\bif\s*((?:!|not\s)?\s*consteval)'
    try: (__)
  # C++23: lambdas without parentheses, static lambdas, more places for attributes and labels,
  # and escapes with braces.
  - match: '\]()\s*(?:(?:mutable|noexcept|constexpr|consteval|static)\b|->)'
    try: ()
  - match: '\)\s*(static)\s*(?:\{|->|noexcept\b)'
    try: ''
  - match: '[\w\]]\s*(\[\[[\w:]+\]\])\s*[(,\]]'
    try: ''
  - match: '\w:()\s*\}'
    try: ';'
  - match: '\\[uxoN]\{[\w -]+\}'
    try: ''
    everywhere: true
  # C++26: a reason for `delete`, contracts and reflection.
  - match: '=\s*delete(\("_*"\))'
    try: ''
  - match: '\s(?:pre|post)\s*(?![^\n]*,\s*,)\((?:[^()]|\([^()]*\))*\)(?=\s*(?:[{;]|pre\b|post\b))'
    try: ''
  - match: '\^\^(?=[\w:])'
    try: ''
  - match: '\[:[^\[\]\n]+:\]'
    try: __
  - match: '\b(template)\s+for\b'
    try: ''
  # The grammar has no semicolon after an inline member, and no braces as a default.
  - match: '\}\s*(;)'
    try: ''
  - match: '=\s*(\{[^{}]*\})'
    try: '__'
  # Nor pointers to members, explicit instantiations of classes, or types as operands.
  - match: '->\*'
    try: '->'
  - match: '(?:\w+::)+(?=\*)'
    try: ''
  - match: '^[ \t]*((?:extern\s+)?template)\s+(?:class|struct)\b'
    try: ''
  - match: '\b(?:typeid|noexcept)\s*\(([^()]*)\)'
    try: '__'
  - match: '\boperator\s*(?:new|delete)(?:\[\])?'
    try: '__'
  - match: '\w\s*(:\s*\d+)\s*[={]'
    try: ''
  # A macro that heads a block.
  - match: '^[ \t]*([A-Z][A-Z\d_]+\([^\n]*\))\s*\{'
    try: 'if (__)'
