based-on: [c-family, common]
strings:
  - '"""[\s\S]*?(?:"{3,}|\z)'
  - '"(?:[^"\\\n$]++|\\.|\$\{[^}\n]{0,200}\}|\$)*+"?'
  - "'(?:[^'\\\\\\n]|\\\\.[^'\\n]{0,5})'"
  - '`[^`\n]+`'
prompts: ['>>>', ...]
contexts:
  - "class __ { §\n}"
  - "class __ { §\nfun __() {}\n}"
  - "fun __() { §\n}"
  - "when (__) { §\n}"
  - "enum class __ { §\n}"
  - "val __: __\n§"
  - '__(§)'
  - '__ §'
  - 'fun __(§) {}'
allowances:
  - match: '\.{3,}'
    try: ['__: __', 'else -> __']
  # A named argument whose dots also stand for its comma.
  - match: '=[ \t]*(\.{3,})[ \t]*$'
    try: '__,'
  - match: '()\f'
    try: '__: __'
  # The grammar wants a line break after the last member of a body.
  - match: '()\}'
    try: ["\n", ';']
  # It takes a soft keyword for a modifier, even where it is a name.
  - match: '(?<![\w@])(open|data|value|inner|sealed|enum|final|abstract|annotation|const|external|inline|internal|operator|override|private|public|protected|suspend|expect|actual|out|get|set|init|by|where|file|field|property|param|import|dynamic|constructor|companion|lateinit|vararg|infix)\b(?=\s*[-+*/.,;:=(){}\[\]?!<>&|]|[ \t]*$)'
    try: __
  # It has no primary constructor on a line of its own, no comma before a `>`, and few annotations on types.
  - match: '\bclass\s+\w+(?:<[^{}()\n]*>)?([ \t]*\n\s*)(?:@\w+|public|internal|protected|private|constructor)\b'
    try: ' '
    everywhere: true
  - match: '(,)\s*>'
    try: ''
  - match: '[:<,>]\s*(@\w+)\s+\('
    try: ''
  # Newer than the grammar.
  - match: '\bcontext\s*(?![^\n]*,\s*,)\((?:[^()]|\([^()]*\))*\)'
    try: ''
  - match: '^[ \t]*(?:!?is|!?in|else|\w)[^\n=]*?(\sif\b[^\n]*?)->'
    try: ''
  - match: '\$+(?=")'
    try: ''
  # Explicit backing fields, the annotation target `all`, and destructuring by name.
  - match: '\bval\s[^=\n]*?(\sfield\s*(?::[^=\n]+)?)='
    try: ''
  - match: '@(all:)'
    try: ''
  - match: '^[ \t]*(\((?:\s*va[lr]\s[^(),]+,?)+\s*\))\s*='
    try: 'val __'
  - match: '\bfor\s*\((\[\w+(?:, *\w+)*\]|\((?:\s*val\s[^(),]+,?)+\))\s+in\b'
    try: __
hints:
  - match: '''[^''\n]{2,}'''
    say: single quotes hold one character
    fix: put a string in double quotes
