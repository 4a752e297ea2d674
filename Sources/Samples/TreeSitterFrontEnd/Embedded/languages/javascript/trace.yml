helper: trace.cjs
call: 'globalThis.patternbookTrace(SITE, SELF)'
self: this
# A constructor may not use 'this' before it has called 'super'.
no-self: new.target
query: |
  (class_declaration name: (_) @name) @type
  (variable_declarator name: (identifier) @name value: (class)) @type
  (class_heritage (_) @supertype)
  (variable_declarator name: (identifier) @name value: (object (method_definition))) @type
  ((method_definition name: (_) @constructor @static body: (_) @body)
    (#eq? @constructor "constructor"))
  ((method_definition name: [(property_identifier) (private_property_identifier)] @method
    body: (_) @body) @_method
    (#not-eq? @method "constructor") (#not-match? @_method "^[^(]*\\b[gs]et\\s+[#\\w]"))
  (field_definition property: (_) @method
    value: (arrow_function body: (statement_block) @body))
  (field_definition property: (_) @method value: (arrow_function body: (_) @expression))
probes:
  body: {inside: ' CALL; '}
  expression: {before: '(CALL, ', after: ')'}
