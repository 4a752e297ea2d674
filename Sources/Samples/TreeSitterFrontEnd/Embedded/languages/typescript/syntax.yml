based-on: [javascript, c-family, common]
contexts:
  - 'interface __ { § }'
  - 'type __ = §'
  - 'declare §'
  - 'function __(§) {}'
allowances:
  # The grammar is the one for TSX, in which a cast such as <Shape>value would open an element.
  - match: '(?:[(\[,=:?&|+]|=>|\b(?:return|default|throw|await|yield)|^)\s*(<(?:[\w.\[\]| ]+(?:<[\w.,\[\]<> ]+>)?|\{[^{}<>()\n]*\})(?:\[\])*>)[ \t]*[\w({\["](?![^\n]*</)'
    try: ''
    everywhere: true
  # Newer than the grammar.
  - match: '[<,]\s*((?:in\s+out|in|out|const)\s+)\w'
    try: ''
  - match: '\b(?:export\s+(type)\s+\*)'
    try: ''
  # A member that starts with a bracket, after one with no semicolon.
  - match: '[^\s;,]()\s*\n\s*[<(\[]'
    try: ';'
  # An imported type with arguments.
  - match: '\bimport\("_*"\)'
    try: '__'
