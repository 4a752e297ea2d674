indentation: true
dynamic: true
accessors: [., '&.', '::']
redeclares: true
declares: def alias
imports: require require_relative
self: self
creates: new
catch-alls: >
  module include extend prepend method_missing const_missing define_method class_eval
  define_singleton_method instance_eval def_delegator def_delegators delegate
standard: >
  String Array Integer Float Object Struct Thread Mutex Random Range Symbol
  print raise require format select reject reduce length first count delete
members:
  any: >
    class name to_s to_json to_yaml to_enum inspect nil is_a kind_of instance_of respond_to send
    public_send __send__ __id__ object_id hash eql equal dup clone freeze frozen tap then yield_self
    itself method methods public_methods singleton_class singleton_methods instance_methods
    instance_method instance_variables instance_variable_get instance_variable_set
    instance_variable_defined instance_exec instance_eval class_eval include extend prepend
    ancestors superclass subclasses constants const_get const_set allocate display enum_for
    method_defined const_defined private_method_defined public_method_defined class_exec
    class_variables class_variable_get class_variable_set included_modules instance_variable_names
    public_instance_methods private_instance_methods define_singleton_method
    autoload present blank presence try should should_not
  Object: ''
