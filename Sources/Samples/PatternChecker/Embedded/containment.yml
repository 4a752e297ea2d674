title: View Controller Containment
category: architectural
intent: Build a screen out of smaller view controllers.
roles:
  parent: {also: top-level, about: Adds and removes the child.}
  child: {count: 0+, also: outside, about: Looks after one part of the screen.}
example: |
  final class Dashboard: UIViewController {
      func embed(_ child: UIViewController) {
          addChild(child)
          view.addSubview(child.view)
          child.didMove(toParent: self)
      }
  }
forbid:
  - any parent calls addChild*(), addSubview()|insertSubview()|addArrangedSubview(), didMove*() out of order: >-
      the child must have its parent before its view appears, and be told last
  - any parent calls willMove*(), removeFromSuperview(), removeFromParent*() out of order: >-
      the child must be told first, and lose its parent last
  - any parent calls only some of addChild*(), didMove*(): the child must be told that it has moved
  - any parent calls only some of willMove*(), removeFromParent*(): >-
      the child must be told that it will move
forms:
  - name: with a parent that adds its children
    require:
      - parent is a declared type
      - >-
        parent calls addChild*(), addSubview()|insertSubview()|addArrangedSubview(),
        didMove*() in order
      - parent adds child as a child
      - child is a view controller
  - name: in an extension or outside any type
    require:
      - >-
        parent calls addChild*(), addSubview()|insertSubview()|addArrangedSubview(),
        didMove*() in order
      - parent adds child as a child
      - child is a view controller
    example: |
      extension UIViewController {
          func embed(_ child: UIViewController) {
              addChild(child); view.addSubview(child.view); child.didMove(toParent: self)
          }
      }
  - name: with a parent that only removes a child
    require:
      - parent calls willMove*(), removeFromSuperview(), removeFromParent*() in order
      - parent drives a view controller
      - parent drives child
      - child is a view controller
    example: |
      final class Dashboard: UIViewController {
          func drop(_ old: UIViewController) {
              old.willMove(toParent: nil); old.view.removeFromSuperview(); old.removeFromParent()
          }
      }
  - name: with a child that removes itself
    roles: {child: {count: 1, also: [outside, top-level]}}
    require:
      - child calls willMove*(), removeFromSuperview(), removeFromParent*() in order
      - nothing calls addChild*()
    example: |
      final class Toast: UIViewController {
          func leave() { willMove(toParent: nil); view.removeFromSuperview(); removeFromParent() }
      }
related: [composite, coordinator]
