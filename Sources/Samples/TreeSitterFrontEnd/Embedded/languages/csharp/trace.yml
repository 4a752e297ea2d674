helper: trace.cs
call: ' PatternbookTrace.Call(SITE, SELF); '
self: this.GetType()
no-self: "null"
query: |
  ([(class_declaration name: (_) @name) (struct_declaration name: (_) @name)
    (record_declaration name: (_) @name) (interface_declaration name: (_) @name)] @type)
  (base_list (_) @supertype)
  ((method_declaration (modifier) @_static name: (_) @static) (#eq? @_static "static"))
  ((constructor_declaration (modifier) @_static name: (_) @static) (#eq? @_static "static"))
  (method_declaration name: (_) @method body: (block) @body)
  (constructor_declaration name: (_) @constructor body: (block) @body)
  (constructor_declaration name: (_) @constructor
    (arrow_expression_clause "=>" @statement-arrow)) @end
  ((method_declaration name: (_) @method (arrow_expression_clause "=>" @statement-arrow)) @end
    (#match? @end "^[^=]*?(?:\\bvoid|\\basync\\s[\\w\\s.]*Task)\\s+[\\w.]+\\s*[<(]"))
  (method_declaration name: (_) @method
    (arrow_expression_clause "=>" @statement-arrow (throw_expression))) @end
  (method_declaration name: (_) @method (arrow_expression_clause "=>" @value-arrow)) @end
# A body that is an expression becomes a block.
probes:
  body: {inside: CALL}
  statement-arrow: {instead: '{ CALL'}
  value-arrow: {instead: '{ CALL return'}
  end: {after: ' }'}
