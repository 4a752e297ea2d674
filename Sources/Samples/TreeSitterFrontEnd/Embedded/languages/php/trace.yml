helper: trace.php
constructor-names: [__construct]
query: |
  ([(class_declaration name: (_) @name) (interface_declaration name: (_) @name)
    (trait_declaration name: (_) @name) (enum_declaration name: (_) @name)] @type)
  [(base_clause (_) @supertype) (class_interface_clause (_) @supertype)]
  (method_declaration name: (_) @method body: (_) @body)
probes:
  body: {inside: ' \patternbook_trace(SITE, static::class); '}
