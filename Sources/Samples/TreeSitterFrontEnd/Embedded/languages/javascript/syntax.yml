based-on: [c-family, common]
strings:
  - '`(?:[^`\\$]++|\\[\s\S]|\$\{(?:[^{}`]++|`[^`]*+`|\{[^{}]*+\})*+\}|\$)*+`?'
  - '"(?:[^"\\\n]++|\\[\s\S])*+"?'
  # Not an apostrophe in the text of JSX.
  - "(?<!\\w)'(?:[^'\\\\\\n]++|\\\\[\\s\\S])*+'?"
  - '(?<=[(,=:?&|!]|[(,=:?&|!] |return )/(?![/*>])(?:[^/\\\[\n]|\\.|\[[^\]\n]{0,200}\]){1,200}+/'
prompts: ['>', ...]
contexts:
  - 'class __ { § }'
  - 'class __ { § {} }'
  - '__ = { § }'
  - '__(§)'
  - '§ {}'
  - '§ class __ {}'
  - '__ §'
allowances:
  - match: '\.{3,}'
    try: ['...__', '__,', 'default:']
  # Elements side by side.
  - match: '>()\s*<[A-Za-z>]'
    try: ';'
  # The shape of an object, with a type for a value.
  - match: '\w:\s*[A-Z]\w*(<[\w, ]+>)(?=[ \t]*(?:,|$))'
    try: ''
  # Newer than the grammar.
  - match: '\b((?:await\s+)?using)\s+\w'
    try: 'const'
  - match: '"\s*((?:with|assert)\s*\{[^{}()]*\})'
    try: ''
  - match: '\bimport\s+(defer|source)\s+[\w*]'
    try: ''
  - match: '\bimport(\.(?:defer|source))\('
    try: ''
  - match: '\b(accessor)\s+[\w#\[]'
    try: ''
  - match: '@(\((?![^\n]*,\s*,)[^()]*\))'
    try: __
  # An ampersand in the text of JSX, or in an attribute.
  - match: '[^&](&)(?!&)[^<>{};=()]*[<{]'
    try: ''
  - match: '\w=("_*")'
    try: '""'
lookalikes:
  - match: '^(?:export )?(?:type \w+(?:<.*>)? =|interface \w+.*\{$)|^.*\(\w+\??: (?:string|number|boolean|any)\b'
    is: TypeScript or Flow
    label: typescript
mistakes:
  - at: arguments repeated:,
    say: unexpected ','
