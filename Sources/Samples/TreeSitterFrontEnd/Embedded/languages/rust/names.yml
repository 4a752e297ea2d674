accessors: [., '::']
semicolons: true
declares: let fn const static type mod
imports: use extern
self: self Self
prefixes: mut dyn impl
creates: default
extends: impl
inherits: where
wrappers: Box Rc Arc
standard: >
  String Option Result Error Mutex Range Default Display Debug Clone
  print println format clone unwrap expect insert remove filter collect count first
members:
  # What the standard library implements for every type, and what a box adds.
  any: >
    into from try_into try_from borrow borrow_mut type_id to_owned clone as_ref as_mut deref
    deref_mut downcast downcast_ref downcast_mut
  Clone: clone_from clone_into
  Default: default
  Debug Display: fmt to_string
  PartialEq: eq ne
  PartialOrd: partial_cmp lt le gt ge
  Ord: cmp max min clamp
  Hash: hash
  derive Copy Eq Send Sync Sized Drop From allow dead_code unused inline must_use test: ''
