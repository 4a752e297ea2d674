sign: a child view controller is added or removed with the steps out of order, or without being told
remedy: >-
  add with addChild, addSubview, didMove; remove with willMove, removeFromSuperview,
  removeFromParent
find:
  - where: T adds a child out of order
    say: the child is added in the wrong order
  - where: T calls willMove*(), removeFromSuperview(), removeFromParent*() out of order
    say: the child is removed in the wrong order
  # SpriteKit has an addChild and a removeFromParent too, so one call alone is a sign only in a
  # controller.
  - where: >-
      T has the whole task M, M leads to S, S is a call, S is addChild()|addChildViewController(),
      M does not send didMove, T is a view controller or M adds anything as a subview
    say: the child is added without being told
  - where: >-
      T has the whole task M, M leads to S, S is a call, S is removeFromParent*(),
      S is not on super, M does not send willMove,
      T is a view controller or M calls removeFromSuperview()
    say: the child is removed without being told
define:
  T adds a child out of order: >-
    T calls addChild()|addChildViewController(), addSubview()|insertSubview()|addArrangedSubview(),
    didMove*() out of order
  T has the helper K: T has M, M relies on K
  T leaves code out: T has M, M is abridged
  T has the whole task M: T does not leave code out, T has its own M, T does not have the helper M
  S is on super: S is sent to V, V is super
  M sends didMove: M leads to S, S is didMove*(), S is not on super
  M sends willMove: M leads to S, S is willMove*(), S is not on super
