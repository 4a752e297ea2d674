; This follows ecmascript/facts.scm.

; Written types
(type_annotation (_) @its.type)
[(type_identifier) (predefined_type) (this_type)] @type
(nested_type_identifier name: (_) @its.name) @type
(generic_type name: (_) @its.name) @type
(generic_type (type_arguments (_) @its.argument))
(call_expression (type_arguments) @ignore)
(new_expression (type_arguments) @ignore)
(array_type) @type.many
(object_type) @ignore
(object_type (index_signature)) @type.many
(index_signature name: (_) @ignore index_type: (_) @ignore)
(function_type return_type: (_) @its.type) @type.function
(constructor_type type: (_) @its.type) @type.function
(as_expression . (_) @its.value (_) @its.type .) @cast
(satisfies_expression (_) @ignore .)

; Types
(abstract_class_declaration name: (_) @its.name) @class @is.abstract
(interface_declaration "interface" @keyword name: (_) @its.name) @interface
(enum_declaration name: (_) @its.name) @enum
(type_alias_declaration name: (_) @its.name value: (_) @its.value) @alias
(type_alias_declaration "type" @keyword value: (object_type) @group) @interface
(type_alias_declaration "type" @keyword value: (union_type [(object_type) (literal_type (string))]) @ignore) @enum
(interface_declaration body: (interface_body . (call_signature) @group .)) @alias
(extends_clause value: (_) @its.name) @type @its.supertype
(extends_clause (type_arguments (_) @its.argument))
(implements_clause (_) @its.supertype)
(extends_type_clause (_) @its.supertype)
(type_parameter name: (_) @its.name) @generic
(constraint (_) @its.type)
(internal_module name: (_) @ignore body: (statement_block) @group)
(module name: (_) @ignore body: (statement_block) @group)

; Members
(method_signature name: (_) @its.name) @function
(class_body (method_signature) @ignore)
(abstract_method_signature name: (_) @its.name) @function @is.abstract
(public_field_definition name: (_) @its.name) @variable
(public_field_definition name: (private_property_identifier) @is.private)
(public_field_definition value: (_) @its.value)
(public_field_definition !type value: (arrow_function) @group) @function
(public_field_definition "?" @is.optional)
(public_field_definition "abstract" @is.abstract)
(property_signature name: (_) @its.name) @variable
(property_signature "?" @is.optional)
(property_signature type: (type_annotation (function_type) @group)) @function
(required_parameter pattern: (_) @its.name) @parameter
(required_parameter pattern: (this)) @ignore
(required_parameter value: (_) @its.value)
(required_parameter [(accessibility_modifier) "readonly"] @is.stored)
(optional_parameter pattern: (_) @its.name) @parameter @is.optional
(optional_parameter [(accessibility_modifier) "readonly"] @is.stored)
(enum_body name: (_) @case)
(enum_assignment name: (_) @its.name) @case
"readonly" @is.constant
(accessibility_modifier "private" @is.private)
(accessibility_modifier "protected" @is.protected)
(function_signature) @ignore
