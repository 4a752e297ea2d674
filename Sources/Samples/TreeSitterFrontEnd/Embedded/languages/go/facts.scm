; The captures are explained in docs/facts.md. Where two patterns say what a node is, the later one is right.

; Written types
[(type_identifier) (interface_type) (struct_type)] @type
(qualified_type name: (_) @its.name) @type
(generic_type type: (_) @its.name) @type
(type_arguments (_) @its.argument)
[(slice_type) (array_type) (map_type) (channel_type)] @type.many
(array_type length: (_) @ignore)
(map_type key: (_) @its.argument)
; A map whose values say nothing is a set of its keys.
((map_type key: (_) @its.value value: (_) @ignore) (#any-of? @ignore "struct{}" "bool"))
(function_type) @type.function
(function_type result: (_) @its.type)

; Types. A struct is handed round by pointer, as a class is.
(type_spec name: (_) @its.name type: (_) @its.value) @alias
(type_alias name: (_) @its.name type: (_) @its.value) @alias
(type_spec type: (struct_type "struct" @keyword) @group) @class
(type_spec type: (interface_type "interface" @keyword) @group) @interface
((type_spec type: (type_identifier) @_base) @enum (#any-of? @_base "int" "uint" "uint8" "string"))
(interface_type (type_elem (_) @its.supertype))
(type_parameter_declaration name: (_) @its.name type: (_) @its.type) @generic
; Only its own package can make one of these.
((type_spec name: (_) @_name type: (struct_type)) @idiom.unexported (#match? @_name "^[a-z]"))

; Members
(field_declaration type: (_) @its.type) @variable
(field_declaration name: (_) @its.name)
(field_declaration !name) @is.embedded
((field_declaration name: (_) @is.private) (#match? @is.private "^[a-z]"))
(method_elem name: (_) @its.name) @function
(method_elem result: (_) @its.type)
(function_declaration name: (_) @its.name) @function
(function_declaration result: (_) @its.type)
(function_declaration body: (_) @its.body)
(method_declaration receiver: (parameter_list (parameter_declaration) @its.self) name: (_) @its.name) @function
(method_declaration
  receiver: (parameter_list (parameter_declaration type: [(type_identifier) (generic_type)]))) @is.copying
(method_declaration result: (_) @its.type)
(method_declaration body: (_) @its.body)
(method_declaration
  receiver: (parameter_list (parameter_declaration type: [
    (type_identifier) @its.owner
    (generic_type type: (_) @its.owner)
    (pointer_type [(type_identifier) @its.owner (generic_type type: (_) @its.owner)])]))) @marked
((function_declaration
  name: (_) @_name
  result: [
    (type_identifier) @its.owner
    (pointer_type [(type_identifier) @its.owner (generic_type type: (_) @its.owner)])
    (parameter_list . (parameter_declaration type: (pointer_type (type_identifier) @its.owner)))])
  @marked @is.initializer (#match? @_name "^[Nn]ew"))
((function_declaration name: (_) @is.private) (#match? @is.private "^new"))
((function_declaration name: (_) @is.client) (#match? @is.client "^(main$|Test|Example|Benchmark)"))
(parameter_declaration type: (_) @its.type) @parameter
(parameter_declaration name: (_) @its.name)
(variadic_parameter_declaration type: (_) @its.type) @parameter @is.many
(variadic_parameter_declaration name: (_) @its.name)
(var_spec name: (_) @its.name) @variable
(var_spec type: (_) @its.type)
(var_spec value: (_) @its.value)
(block (var_declaration (var_spec !value) @is.zeroed))
(const_spec name: (identifier) @its.name) @variable @is.constant
(const_spec type: (_) @its.type)
(const_spec value: (_) @its.value)

; Expressions
(identifier) @identifier
(nil) @null
[(true) (false)] @value.boolean
[(int_literal) (float_literal)] @value.number
[(interpreted_string_literal) (raw_string_literal)] @value.string
(binary_expression) @value
(binary_expression operator: ["==" "!=" "<" ">" "<=" ">=" "&&" "||"]) @value.boolean
(unary_expression operator: "!") @value.boolean
(unary_expression operator: "<-" operand: (_) @its.receiver) @index
(selector_expression operand: (_) @its.receiver field: (_) @its.name) @member
(index_expression operand: (_) @its.receiver index: (_) @its.argument) @index
(slice_expression start: (_) @its.operand)
(slice_expression end: (_) @its.operand)
(call_expression function: (_) @its.callee) @call
(argument_list (_) @its.argument)
((call_expression function: (identifier) @_name arguments: (argument_list . (_) @its.type)) @new
  (#any-of? @_name "new" "make"))
(composite_literal type: (_) @its.type) @new
(literal_value (_) @its.argument)
(keyed_element . (_) @its.name (_) @its.value .) @variable
(literal_element (literal_value) @collection)
(composite_literal type: (map_type) body: (literal_value (keyed_element . (literal_element (_) @its.operand))))
(type_assertion_expression operand: (_) @its.value type: (_) @its.type) @cast
(func_literal body: (_) @its.body) @closure
(func_literal result: (_) @its.type)

; Statements
(block) @block
(short_var_declaration left: (_) @its.name right: (_) @its.value) @variable
(assignment_statement left: (_) @its.target right: (_) @its.value) @assignment
(assignment_statement operator: ["+=" "-=" "*=" "/="] @is.compound)
((assignment_statement
  left: (expression_list (index_expression index: (identifier) @its.value)) right: (_) @ignore) @marked
  (#any-of? @ignore "struct{}{}" "true"))
(short_var_declaration right: (expression_list (unary_expression operator: "*") @copy))
(inc_statement (_) @its.target) @assignment @is.compound
(dec_statement (_) @its.target) @assignment @is.compound
(send_statement channel: (_) @its.receiver "<-" @its.name value: (_) @its.argument) @call
(receive_statement left: (_) @its.name right: (_) @its.value) @variable
((call_expression function: (identifier) @group @its.name arguments: (argument_list . (_) @its.receiver))
  (#any-of? @its.name "delete" "clear"))
(if_statement condition: (_) @its.condition) @branch
(if_statement initializer: (_) @its.condition)
(for_statement) @loop
(range_clause right: (_) @its.subject)
(range_clause left: (_) @its.name)
(expression_switch_statement) @switch
(expression_switch_statement value: (_) @its.subject)
(type_switch_statement value: (_) @its.subject) @switch
(type_switch_statement alias: (_) @its.name)
(type_case type: (_) @its.pattern)
(return_statement) @return
(break_statement) @break
[(package_clause) (import_declaration)] @ignore
((call_expression function: (identifier) @_name arguments: (argument_list . (_) @its.target . (_) @its.value)) @assignment
  (#eq? @_name "copy"))

; Failures. An error that is returned is thrown, and one that is tested is caught.
((call_expression function: (identifier) @ignore arguments: (argument_list (_))) @throw (#eq? @ignore "panic"))
((return_statement (expression_list (_) @fails .))
  (#match? @fails "^(err|Err|\\w+\\.Err|\\w+Err(or)?$|errors\\.|fmt\\.Errorf|&?\\w*Error\\{)"))
((if_statement
  condition: (binary_expression left: (identifier) @_error operator: "!=" right: (nil)) consequence: (_) @catch)
  (#match? @_error "^err|Err(or)?$"))
([(short_var_declaration left: (expression_list (identifier) @_error .) right: (expression_list (call_expression) @try))
  (assignment_statement left: (expression_list (identifier) @_error .) right: (expression_list (call_expression) @try))]
  (#match? @_error "^err|Err(or)?$"))
