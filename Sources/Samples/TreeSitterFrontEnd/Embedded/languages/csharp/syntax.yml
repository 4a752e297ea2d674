based-on: [c-family, common]
comments: '^[ \t]*#(?:region|endregion|error|warning|pragma)\b.*'
strings:
  - '(?<fence>"{3,}+)[\s\S]*?(?:\k<fence>|\z)'
  - '@\$?"(?:[^"]++|"")*+"?'
  - '\$"(?:[^"\\\n{]++|\\.|\{\{|\{[^}\n]{0,200}\}|\{)*+"?'
  - '"(?:[^"\\\n]++|\\.)*+"?'
  - "'(?:[^'\\\\\\n]|\\\\.[^'\\n]{0,9})'"
prompts: ['>', .]
contexts:
  - "class __ {\n§\n}"
  - 'class __ { § {} }'
  - 'class __ { § int __; }'
  - "class __ { void __() {\n§\n} }"
  - 'class __ { int __ { § } }'
  - 'enum __ { § }'
  - '__(§);'
  - '__(__ §);'
  - '__ §'
  - '__ = new __ { § };'
  - '__ = __ switch { § };'
  - '__ = typeof(§);'
allowances:
  - match: '\.{3,}'
    try: ['__ __', 'get;']
  - match: '()\f'
    try: '__ __'
  # Conditional compilation, where it cuts across a declaration or an expression, and a script's directives.
  - match: '^[ \t]*#(?:if|elif|else|endif|r|load|:\w+)\b.*'
    try: ''
    everywhere: true
  # Branches that are alternatives for part of one statement. Only the first is checked.
  - match: '^[ \t]*#[ \t]*(?:(?:if\w*|endif)\b.*|el\w+.*\n(?:[^;\n]*\n)*?[ \t]*#[ \t]*endif\b.*|el\w+.*)'
    try: ''
    everywhere: true
  - match: '(?:=>?|\breturn)\s*\n([ \t]*#if\b[^#]*(?:#el[^#]*)+;\s*#endif\b.*)'
    try: '__;'
    everywhere: true
  # Newer than the grammar.
  - match: '(?:[=(,?:]|=>|\breturn)\s*(\[[^\[\];]*\])'
    try: '__'
  - match: '[(,]\s*(params|scoped)\s'
    try: ''
  - match: '\ballows\s+ref\s+struct'
    try: '__'
  - match: '\b(?:class|struct|interface)\s+\w[^;{}\n]*(;)'
    try: '{}'
  - match: '\b(?:is|and|or|not|case)\s*(\[(?![^\]]*,\s*,)[^\[\]]*\])'
    try: '{}'
  # C# 14: extension blocks, assignment after `?.`, compound operators, modifiers on parameters
  # without a type, and unbound generic types.
  - match: '\bextension\s*(?:<[^<>]*>)?\((?![^\n]*,\s*,)(?:[^()]|\([^()]*\))*\)(?=\s*(?:where\b|\{))'
    try: 'class __'
    everywhere: true
  - match: '(?<=[\w)\]])\?(?=[.\[][^=;\n]*[^=!<>]=(?![=>]))'
    try: ''
    everywhere: true
  - match: '\boperator\s+(?:checked\s+)?(?:[-+*/%&|^]|<<|>>>?)(=)'
    try: ''
  - match: '[(,]\s*((?:(?:scoped|ref|readonly|out|in)\s+)+)(?=\w+(?:,[\w\s,]+)?\)\s*=>)'
    try: ''
    everywhere: true
  # C# 15: unions, closed classes, and jumps to a label.
  - match: '\bunion\s+\w+(?:<[^<>]*>)?\((?:[\w.<>?\[\] ]+,?)++\)(?=\s*[;{:w])'
    try: 'record __()'
    everywhere: true
  - match: '\b(closed)\s+(?:partial|record|class)\b'
    try: abstract
  - match: '\b(?:break|continue)(\s+\w+);'
    try: ''
  - match: '\w(<,*>)'
    try: ''
  # A list of signatures.
  - match: '^(?:public|protected|private|internal|static)\b[^\n=;{]*\)()[ \t]*$'
    try: ';'
hints:
  - match: '''[^''\n]{2,}'''
    say: single quotes hold one character
    fix: put a string in double quotes
