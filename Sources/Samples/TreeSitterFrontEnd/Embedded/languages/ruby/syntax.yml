based-on: common
comments: ['#.*', '^=begin\b[\s\S]*?(?:^=end\b|\z)']
strings:
  - '<<[~-]?["'']?(?<tag>[A-Z_]+)\b[\s\S]*?^[ \t]*\k<tag>$'
  - '"(?:[^"\\#]++|\\[\s\S]|#\{[^}\n]{0,200}\}|#)*+"?'
  - "'(?:[^'\\\\]++|\\\\[\\s\\S])*+'?"
  - '%[qQwWiIr](?:\([^()]*+\)|\[[^\[\]]*+\]|\{[^{}]*+\})'
  - '(?<=[(,=~]|[(,=~] )/(?:[^/\\\n]|\\.){1,200}+/'
prompts: ['>>', '?>']
contexts:
  - "if __\n§\nend"
  - "if __\n§"
  - "case __\n§\nend"
  - "begin\n§\nend"
  - "begin\n§"
  - '__(§)'
  - '__ §'
allowances:
  # The name of a class starts with a capital.
  - match: '\.{3,}'
    try: X__
  # Code that ends in dots, or is an opening line alone, need not close what it opened.
  - match: '(?:\.{3}|\A\s*(?:def|class|module)\s.*)()\s*\z'
    try: ["\nend", "\nend\nend", "\nend\nend\nend"]
  # Ruby 3.1: an endless method that calls without parentheses, and an anonymous block that is
  # passed on at the end of a line.
  - match: '\bdef\s+[\w.]+[?!]?(?:\([^()\n]*\))?\s*=\s*[\w.@:]+[?!]?([ \t]+(?![^\n]*,\s*,)["\w:@$](?:[^()\n]|\([^()\n]*\))*)$'
    try: ''
  - match: '[\w,][ \t]+(&)[ \t]*$'
    try: __
  # Ruby 4.0: a logical operator at the start of a line continues the line before.
  - match: '([ \t]*\n\s*)(?:&&|\|\||and\b|or\b)'
    try: ' '
hints:
  - match: '^\s*(elif|elseif)\b'
    say: Ruby has no 'elif' or 'elseif'
    fix: write 'elsif'
mistakes:
  # The grammar takes this for a call.
  - at: then call method:identifier
    has: el
    match: '\Ael(?:se)?if\z'
    say: Ruby has no 'elif' or 'elseif'
    fix: write 'elsif'
