based-on: common
comments: '#.*'
strings:
  - '"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+(?:"""|\z)'
  - "'''(?:[^'\\\\]++|\\\\[\\s\\S]|'(?!''))*+(?:'''|\\z)"
  - '"(?:[^"\\\n]++|\\[\s\S])*+"?'
  - "'(?:[^'\\\\\\n]++|\\\\[\\s\\S])*+'?"
dotted-code: '\w\[[^\]\n]{0,200}?\.{3}'
gap: ...
prompts: ['>>>', ...]
contexts:
  - "if __: pass\n§"
  - "try: pass\n§"
  - "§\ndef __(): pass"
  - "match __:\n §"
  - '__(§)'
  - '{§}'
  - '(__ §)'
allowances:
  - match: '\.{3,}'
    try: ['**__', '*__']
  # Dots for the rest of a call or a collection, with its closing bracket.
  - match: '[(\[{,]\s*\n[ \t]*(\.{3})[ \t]*$'
    try: [')', ']', '}', '))', '])', '})']
  # A signature on its own, and a notebook's commands.
  - match: '\A\s*(?:async\s+)?def\s[^\n]*[^:\s]()\z'
    try: ':'
  - match: '^[ \t]*([%!]+\w.*)'
    try: pass
  # The grammar has no defaults for type parameters.
  - match: '(?:class|def|type)\s+\w+\[[^\]=]*(=(?![^\n]*,\s*,)(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\])+)\]'
    try: ''
  # Nor a line in brackets that is indented less than its block, nor template strings.
  - match: '(?:[-+*/|&.<>]|\b(?:and|or|not|in))([ \t]*\n\s*)'
    try: ' '
  - match: '\b(?i:rt|tr?)(?=")'
    try: ''
  # Python 3.14: several exceptions without parentheses.
  - match: '\bexcept\*?\s+[\w.]+((?:\s*,\s*[\w.]+)+)\s*:'
    try: ''
  # Python 3.15: lazy imports, and unpacking in a comprehension.
  - match: '^[ \t]*(lazy[ \t]+)(?:import|from)\b'
    try: ''
  - match: '[(\[{]\s*(\*\*?)\w[^,\n]*\sfor\b'
    try: ''
mistakes:
  - at: print_statement
    say: print is a function since Python 3
    fix: put its arguments in parentheses
  - at: assignment|augmented_assignment
    has: "\n"
    match: '\A[^(\[{\\\n"''#]*(=)[ \t]*\n'
    say: expected a value or a name after '='
indented-blocks: module|block
aligned-clauses: elif_clause|else_clause|except_clause|except_group_clause|finally_clause
hints:
  - match: '^\s*(else\s+if)\b'
    say: Python has no 'else if'
    fix: write 'elif'
  - match: '^\s*(?:if|elif|while)\s+[\w.]+\s*(=)[^=]'
    say: a condition cannot assign
    fix: write '==' to compare
