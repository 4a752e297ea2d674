helper: trace_calls.py
call: __import__("trace_calls").trace(SITE)
constructor-names: [__init__, __new__]
# A property is not drawn as a call, and neither is a function inside a method.
query: |
  (class_definition name: (_) @name) @type
  (class_definition superclasses: (_ [(identifier) (attribute) (subscript)] @supertype))
  (function_definition name: (_) @method body: (_ . (expression_statement . (string) .) @docstring))
  ((function_definition name: (_) @method body: (_ . (_) @compound-statement))
    (#match? @compound-statement "^(?:(?:if|for|while|try|with|def|class|async|match)\\b|@)"))
  (function_definition name: (_) @method body: (_) @body)
  (function_definition body: (_ (function_definition name: (_) @skip)))
  (function_definition body: (_ (decorated_definition (function_definition name: (_) @skip))))
  ((decorated_definition (decorator) @_decorator (function_definition name: (_) @skip))
    (#match? @_decorator "property\\b|\\.(?:setter|deleter)\\b"))
probes:
  docstring: {after: '; CALL'}
  compound-statement: {before: "CALL\nINDENT"}
  body: {before: 'CALL; '}
