# The keys are explained in docs/facts.md.
abstract-classes-are-interfaces: true
shared-instances: instance getInstance
common-types: ostream istream stringstream ostringstream exception runtime_error mutex lock_guard once_flag thread pair
types:
  many: vector list forward_list deque queue stack priority_queue array set unordered_set map unordered_map multimap span
  optional: optional weak_ptr
  pointer: unique_ptr shared_ptr auto_ptr reference_wrapper atomic function
  Bool: bool
  Int: int long short char signed unsigned size_t int32_t int64_t uint8_t uint32_t uint64_t
  Double: float double
  String: string wstring string_view
  Any: any enable_shared_from_this
  Void: void
  inferred: auto
functions:
  wraps: std.move std.forward std.ref move static_cast dynamic_cast const_cast std.static_pointer_cast std.dynamic_pointer_cast
  creates: std.make_unique std.make_shared make_unique make_shared
  collects: std.vector std.list std.set std.make_pair std.pair make_pair
  iterates: for_each std.for_each std.accumulate std.transform std.find_if std.any_of std.all_of
  ignored: endl
methods:
  adds: push_back push_front push emplace emplace_back emplace_front insert try_emplace append <<
  fetches: at front back top begin cbegin rbegin find
  removes: erase remove pop pop_back pop_front
  unwraps: get lock value release second shared_from_this
