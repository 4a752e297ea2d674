helper: trace.hpp
self: '*this'
# A definition outside its class does not say whether it is static.
no-self: void
query: |
  ([(class_specifier name: (_) @name body: (_)) (struct_specifier name: (_) @name body: (_))] @type)
  (base_class_clause [(type_identifier) (qualified_identifier) (template_type)] @supertype)
  (function_definition
    declarator: [(function_declarator declarator: (field_identifier) @method)
      (_ (function_declarator declarator: (field_identifier) @method))]
    body: (compound_statement) @body)
  (field_declaration_list (function_definition !type
    declarator: (function_declarator declarator: (identifier) @constructor)
    body: (compound_statement) @body))
  (function_definition
    declarator: [
      (function_declarator declarator: (qualified_identifier
        scope: (_) @owner name: (identifier) @method @static))
      (_ (function_declarator declarator: (qualified_identifier
        scope: (_) @owner name: (identifier) @method @static)))]
    body: (compound_statement) @body)
  ((function_definition
    declarator: [(function_declarator declarator: (_) @static)
      (_ (function_declarator declarator: (_) @static))]) @_function
    (#match? @_function "^[^(]*\\bstatic\\b"))
  ((function_definition
    declarator: [(function_declarator declarator: (_) @skip)
      (_ (function_declarator declarator: (_) @skip))]) @_function
    (#match? @_function "^[^(]*\\bconste(?:xpr|val)\\b"))
probes:
  body: {inside: ' PatternbookCall patternbook_call(SITE, typeid(SELF)); '}
