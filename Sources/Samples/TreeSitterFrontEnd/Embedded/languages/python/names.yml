indentation: true
dynamic: true
redeclares: true
declares: def as global nonlocal
imports: import from
self: self cls
prefixes: await
catch-alls: __getattr__ __getattribute__ __dict__ __new__ setattr vars
standard: >
  print range input float bytes tuple super round sorted filter format object slice append
  extend insert remove update items values split strip count index write close
  Exception Counter Optional Callable Iterable Iterator Sequence Mapping Thread Queue
members:
  any: mro register
  object ABC ABCMeta Protocol Generic dataclass dataclasses final total_ordering: ''
