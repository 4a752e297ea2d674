title: Coordinator
category: architectural
intent: Take navigation out of the screens, so that each can be used in any flow.
roles:
  coordinator: Creates the screens and decides which comes next.
  screen: {count: 1+, about: Does its own job and reports back.}
example: |
  final class ListScreen: UIViewController { var onPick: (() -> Void)? }
  final class MapScreen: UIViewController {}
  final class Tour {
      let navigation = UINavigationController()
      func start() {
          let list = ListScreen()
          list.onPick = { [weak self] in self?.navigation.pushViewController(MapScreen(), animated: true) }
          navigation.pushViewController(list, animated: false)
      }
  }
require:
  - coordinator is not a view or coordinator is a kind of UINavigationController|UITabBarController
  - coordinator creates screen
  - some screen holds a closure or some screen holds a protocol: that is how a screen reports back
forbid:
  - screen knows screen: only the coordinator knows what comes next
  - screen knows coordinator: >-
      a screen reports back by a protocol or a closure, so that it fits any flow
forms:
  - name: with view controllers
    require:
      - screen is a view controller
      - coordinator does not create UIHostingController
      - screen is a declared type
  - name: with SwiftUI views
    require:
      - screen is a kind of View
    example: |
      struct Menu: View { let onPick: () -> Void }
      final class Tour { func first() -> some View { Menu(onPick: { self.next() }) }; func next() {} }
  - name: without a UI framework
    require:
      - nothing is a view
      - screen holds a closure or screen holds a protocol or screen has a method
      - screen is not a kind of any coordinator
    example: |
      final class Menu { var onPick: (() -> Void)?; func show() {} }
      final class Tour { func start() { let menu = Menu(); menu.onPick = {}; menu.show() } }
flaws:
  - name: a screen that is never shown
    where: >-
      coordinator has its own M, M performs S, S is a creation, S gives V, V is a new X,
      X is screen, X is a view controller, M does not show X
    say: "{coordinator}.{M} creates {X} but never shows it"
    at: S
    example: {old: "navigation.pushViewController(list, animated: false)", new: ""}
  - name: an event that the coordinator does not listen to
    where: >-
      screen has its own K, K is stored, K is settable, K is not initialized, K gives V,
      V is optional, V has the type a closure or V has the type a protocol, K is used, K is named N,
      K is not set anywhere, coordinator runs S, S is a creation, S gives W, W is a new screen,
      S does not take in anything
    say: "{coordinator} creates {screen} but never sets its '{K}', so it hears nothing from it"
    at: S
    example: |
      final class Menu: UIViewController { var onPick: (() -> Void)?; func tap() { onPick?() } }
      final class Tour {
          let navigation = UINavigationController()
          func start() { navigation.pushViewController(Menu(), animated: false) }
      }
define:
  M shows X:
    - >-
      M performs S, S takes in V or S gives V, S is not a creation or S takes in V, S is not a read,
      V is a new X
    - M performs S, S is a call, S is sent to V, V is a new X
related: [mvvm-c, mediator, delegate]
