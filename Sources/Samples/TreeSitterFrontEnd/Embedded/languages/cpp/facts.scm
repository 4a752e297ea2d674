; The captures are explained in docs/facts.md. Where two patterns say what a node is, the later one is right.

; Expressions
[(identifier) (namespace_identifier)] @identifier
(this) @self
(null) @null
[(true) (false)] @value.boolean
(number_literal) @value.number
(string_literal) @value.string
[(binary_expression) (unary_expression)] @value
(binary_expression operator: ["==" "!=" "<" ">" "<=" ">=" "&&" "||"]) @value.boolean
((binary_expression operator: ["==" "!="] right: (number_literal) @null) (#eq? @null "0"))
(unary_expression operator: "!" argument: (_) @its.condition) @value.boolean
(field_expression argument: (_) @its.receiver field: (_) @its.name) @member
(qualified_identifier scope: (_) @its.receiver name: (_) @its.name) @member
(subscript_expression argument: (_) @its.receiver) @index
(subscript_argument_list (_) @its.argument)
(call_expression function: (_) @its.callee) @call
(argument_list (_) @its.argument)
(new_expression type: (_) @its.type) @new
(new_expression (initializer_list (_) @its.argument))
(initializer_list) @collection
(new_expression (initializer_list) @group)
(compound_literal_expression type: (_) @its.type value: (initializer_list) @group) @new
(compound_literal_expression (initializer_list (_) @its.argument))
(cast_expression type: (_) @its.type value: (_) @its.value) @cast
(lambda_expression body: (_) @its.body) @closure
(conditional_expression condition: (_) @its.condition) @branch
(assignment_expression left: (_) @its.target right: (_) @its.value) @assignment
(assignment_expression operator: ["+=" "-=" "*=" "/="] @is.compound)
((call_expression function: (field_expression argument: (_) @its.target field: (_) @ignore) @group
  arguments: (argument_list (_) @its.value)) @assignment (#eq? @ignore "reset"))
(update_expression argument: (_) @its.target) @assignment @is.compound
; To write to a stream adds to it. A statement that writes to a standard one is a call of that name.
(binary_expression left: (_) @its.receiver operator: "<<" @its.name right: (_) @its.argument) @call
((binary_expression operator: "<<" @ignore) @group (#match? @group "^(std::)?c(out|err|log)\\b"))
((binary_expression left: (_) @group @its.name operator: "<<")
  (#any-of? @its.name "cout" "cerr" "clog" "std::cout" "std::cerr" "std::clog"))
((expression_statement (binary_expression operator: "<<") @_text) @call (#match? @_text "^(std::)?c(out|err|log)\\b"))

; Statements
(compound_statement) @block
(if_statement condition: (_) @its.condition) @branch
(for_range_loop type: (_) @its.type right: (_) @its.subject) @loop
(for_range_loop declarator: (identifier) @its.name)
(structured_binding_declarator) @its.name
[(for_statement) (while_statement) (do_statement)] @loop
(switch_statement condition: (_) @its.subject) @switch
(return_statement) @return
(co_yield_statement) @yield
(break_statement) @break
[(preproc_include) (preproc_def) (preproc_function_def) (using_declaration) (friend_declaration)] @ignore
(throw_statement) @throw
(try_statement body: (_) @try (catch_clause body: (_) @catch))
(catch_clause parameters: (_) @ignore)
[(delete_expression) (lambda_capture_specifier) (sizeof_expression) (template_parameter_list)] @ignore
(namespace_definition name: (_) @ignore)
(preproc_ifdef name: (_) @ignore)

; Written types
[(type_identifier) (primitive_type) (sized_type_specifier) (placeholder_type_specifier)] @type
(sized_type_specifier . _ @its.name)
(template_type name: (_) @its.name) @type
(template_function name: (_) @its.name) @type
(template_argument_list [(type_descriptor) (identifier)] @its.argument)
(template_argument_list (number_literal) @ignore)
(type_descriptor type: (_) @its.type declarator: (abstract_function_declarator)) @type.function
; A collection's iterator is as good as the element that it points to.
((declaration type: (qualified_identifier) @ignore) (#match? @ignore "::(const_|reverse_)?iterator$"))

; Types. A struct is a class whose members start as public.
(class_specifier name: (_) @its.name body: (field_declaration_list "{" @section @is.private)) @class
(struct_specifier "struct" @keyword name: (_) @its.name body: (_)) @class
(enum_specifier name: (_) @its.name body: (_)) @enum
(enumerator name: (_) @its.name) @case
[(class_specifier !body) (struct_specifier !body)] @ignore
(base_class_clause [(type_identifier) (template_type) (qualified_identifier)] @its.supertype)
(template_declaration
  parameters: (template_parameter_list (type_parameter_declaration (type_identifier) @its.generic))
  [(class_specifier) (struct_specifier)] @marked)
(alias_declaration name: (_) @its.name type: (_) @its.value) @alias
(type_definition type: (_) @its.value declarator: (type_identifier) @its.name) @alias
(field_declaration_list (access_specifier "private") @section @is.private)
(field_declaration_list (access_specifier "protected") @section @is.protected)
(field_declaration_list (access_specifier "public") @section)

; Variables. One that is no pointer or reference is an object, made where it is declared.
(declaration type: (_) @its.type) @variable
(field_declaration type: (_) @its.type) @variable
(field_declaration type: [(class_specifier body: (_)) (struct_specifier body: (_)) (enum_specifier body: (_))] !declarator) @group
(declaration declarator: (identifier) @its.name) @is.inline
(field_declaration declarator: (field_identifier) @its.name) @is.inline
(field_declaration default_value: (_) @its.value)
(init_declarator declarator: [(identifier) (qualified_identifier)] @its.name)
(init_declarator "=" value: (_) @its.value)
(init_declarator declarator: (identifier) . value: (argument_list)) @is.inline
(init_declarator declarator: (identifier) . value: (initializer_list (_) @its.argument))
(declaration type: (placeholder_type_specifier) declarator: (init_declarator value: (initializer_list) @group @its.value))
(pointer_declarator declarator: [(identifier) (field_identifier) (qualified_identifier)] @its.name)
(reference_declarator [(identifier) (field_identifier)] @its.name)
(array_declarator declarator: [(identifier) (field_identifier)] @its.name) @is.many
(array_declarator size: (_) @ignore)
(declaration declarator: [
  (qualified_identifier scope: (_) @its.owner)
  (init_declarator declarator: [
    (qualified_identifier scope: (_) @its.owner)
    (pointer_declarator declarator: (qualified_identifier scope: (_) @its.owner))])]) @marked
(storage_class_specifier "static") @is.static

; Functions
(function_definition) @function
(function_definition type: (_) @its.type)
(function_definition body: (_) @its.body)
(function_definition (default_method_clause) @block @its.body)
(function_definition !type) @is.initializer
(field_declaration declarator: [
  (function_declarator) (pointer_declarator declarator: (function_declarator)) (reference_declarator (function_declarator))])
  @function
(field_declaration_list (declaration !type) @function @is.initializer)
(function_declarator declarator: (_) @its.name)
(function_definition declarator: [
  (function_declarator declarator: (qualified_identifier scope: (_) @its.owner))
  (pointer_declarator declarator: (function_declarator declarator: (qualified_identifier scope: (_) @its.owner)))
  (reference_declarator (function_declarator declarator: (qualified_identifier scope: (_) @its.owner)))]) @marked
(pure_virtual_clause) @is.abstract
(parameter_declaration type: (_) @its.type) @parameter
(parameter_declaration declarator: (identifier) @its.name)
(optional_parameter_declaration type: (_) @its.type default_value: (_) @its.value) @parameter
(optional_parameter_declaration declarator: (identifier) @its.name)
(field_initializer (field_identifier) @member @its.target [(argument_list) (initializer_list)] @group @its.value) @assignment
(field_initializer (template_method) @ignore (argument_list)) @call.super
((function_definition declarator: (function_declarator declarator: (identifier) @is.client)) (#eq? @is.client "main"))
(function_definition (delete_method_clause)) @ignore
(function_definition declarator: (function_declarator declarator: [
  (destructor_name) (qualified_identifier name: (destructor_name))])) @is.finalizer
(declaration declarator: (function_declarator declarator: (destructor_name))) @ignore
(translation_unit (declaration declarator: (function_declarator)) @ignore)
; The grammar takes `Party copy(guests);` in a body for a function.
(compound_statement (declaration
  declarator: (function_declarator
    parameters: (parameter_list (parameter_declaration type: (type_identifier) @identifier !declarator) @group @its.argument)))
  @is.inline)
