append: trace.rs
# A constant function cannot have a probe, and an asynchronous one may be suspended with it open.
query: |
  ([(struct_item name: (_) @name) (enum_item name: (_) @name) (trait_item name: (_) @name)] @type)
  (impl_item type: (_) @name) @extension
  (impl_item trait: (_) @supertype)
  [(impl_item body: (_ (function_item name: (_) @method body: (_) @body)))
    (trait_item body: (_ (function_item name: (_) @method body: (_) @body)))]
  (function_item (function_modifiers ["const" "async"]) name: (_) @skip)
probes:
  body: {inside: ' let _patternbook = crate::patternbook_trace::enter::<Self>(SITE); '}
