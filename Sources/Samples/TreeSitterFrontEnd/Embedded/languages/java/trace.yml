helper: Trace.java
call: ' patternbook.Trace.call(SITE, SELF); '
self: this
no-self: "null"
query: |
  ([(class_declaration name: (_) @name) (interface_declaration name: (_) @name)
    (enum_declaration name: (_) @name) (record_declaration name: (_) @name)
    (object_creation_expression type: (_) @name (class_body))] @type)
  [(superclass (_) @supertype) (super_interfaces (type_list (_) @supertype))
    (extends_interfaces (type_list (_) @supertype))]
  (method_declaration name: (_) @method body: (_) @body)
  (method_declaration (modifiers "static") name: (_) @static)
  (constructor_declaration name: (_) @constructor body: (_) @body)
  (constructor_declaration name: (_) @constructor
    body: (_ (explicit_constructor_invocation) @super-call))
  (compact_constructor_declaration name: (_) @constructor body: (_) @body)
probes:
  super-call: {after: CALL}
  body: {inside: CALL}
