; This follows ecmascript/facts.scm.

(class_heritage (_) @its.supertype)
(field_definition property: (_) @its.name) @variable
(field_definition property: (private_property_identifier) @is.private)
(field_definition value: (_) @its.value)
(field_definition value: (arrow_function) @group) @function
(formal_parameters [(identifier) (object_pattern) (array_pattern)] @parameter)
(formal_parameters (assignment_pattern left: (_) @its.name right: (_) @its.value) @parameter)
(formal_parameters (rest_pattern (_) @its.name) @parameter @is.many)

; No constructor can be private, so a class has one instance if it keeps the first and hands that out.
((assignment_expression left: (member_expression object: (_) @_class) right: (new_expression constructor: (_) @_made))
  @is.sole (#eq? @_class @_made))
((method_definition
  "static"
  body: (statement_block (if_statement consequence: (statement_block
    (expression_statement (assignment_expression left: [(identifier) (member_expression)] right: (new_expression)) @is.sole))))))

; So has a module that hands out what it made first.
((object [
  (method_definition body: (statement_block (if_statement condition: (_) @_test consequence: [
    (expression_statement (assignment_expression left: (identifier)) @is.sole)
    (statement_block (expression_statement (assignment_expression left: (identifier)) @is.sole))])
    . (return_statement (identifier))))
  (pair value: (function_expression body: (statement_block (if_statement condition: (_) @_test consequence: [
    (expression_statement (assignment_expression left: (identifier)) @is.sole)
    (statement_block (expression_statement (assignment_expression left: (identifier)) @is.sole))])
    . (return_statement (identifier)))))])
  (#match? @_test "^\\(\\s*!|null|undefined"))

; Classes as they were written before there was a keyword
((function_declaration
  name: (_) @its.owner
  body: (statement_block (expression_statement (assignment_expression left: (member_expression object: (this))))))
  @marked @is.initializer (#match? @its.owner "^[A-Z]"))
((variable_declarator
  name: (identifier) @its.owner
  value: (function_expression
    body: (statement_block (expression_statement (assignment_expression left: (member_expression object: (this)))))))
  @marked @is.initializer (#match? @its.owner "^[A-Z]"))
((assignment_expression
  left: (member_expression object: (member_expression property: (_) @_prototype)) @its.name
  right: (function_expression) @group) @function (#eq? @_prototype "prototype"))
((assignment_expression
  left: (member_expression object: (member_expression object: (identifier) @its.owner property: (_) @_prototype))
  right: (function_expression)) @marked (#eq? @_prototype "prototype"))
((assignment_expression left: (member_expression object: (identifier) @its.name property: (_) @_prototype))
  @extension @marked (#eq? @_prototype "prototype"))
((assignment_expression left: (member_expression property: (_) @_prototype) right: (object) @group)
  (#eq? @_prototype "prototype"))
((assignment_expression
  left: (member_expression object: (identifier) property: (_) @_prototype)
  right: [
    (new_expression constructor: (identifier) @its.supertype)
    (call_expression arguments: (arguments . (member_expression object: (identifier) @its.supertype)))])
  @marked (#eq? @_prototype "prototype"))
