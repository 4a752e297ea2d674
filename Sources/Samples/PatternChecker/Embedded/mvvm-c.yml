title: MVVM with Coordinators
category: architectural
intent: Let a coordinator put each screen together with its view model, and decide which comes next.
roles:
  model: {prefer: a record, about: The data and its rules.}
  view-model: {count: 1+, about: Turns the model into values that are ready to show.}
  view: {count: 1+, about: A screen that shows its view model.}
  coordinator: Creates each view model and hands it to its screen.
  screen: {count: 0+, about: A screen that has no view model.}
example: |
  struct Berth { var number: Int }
  final class BerthViewModel {
      var berth = Berth(number: 4)
      var onDone: (() -> Void)?
  }
  final class BerthScreen: UIViewController { var viewModel: BerthViewModel? }
  final class Tour {
      let navigation = UINavigationController()
      func start() {
          let screen = BerthScreen()
          screen.viewModel = BerthViewModel()
          navigation.pushViewController(screen, animated: false)
      }
  }
require:
  - coordinator is not a view
  - coordinator does not start the app or coordinator creates several screens: >-
      to make the only screen is not to coordinate
  - coordinator creates view
  - view is a view or nothing is a view
  - view holds any view-model
  - view is not driven by view-model: that is a presenter
  - view-model is not a view
  - view-model is not a protocol
  - view-model is not any coordinator
  - some view-model knows model
  - model is not a view
  - model is not any coordinator
  - model is not a protocol or some view-model asks model
  - coordinator creates view-model
  - view is given any view-model: the coordinator injects it
  - coordinator creates screen
  - screen is a view controller
  - some view holds a closure or some view holds a protocol or some view-model holds a closure or some view-model holds a protocol: >-
      that is how a screen reports back
forbid:
  - view creates view-model: that is the coordinator's job
  - view works directly with model: only the view model knows the model
  - view-model knows a view or view-model knows UI*|NSColor|NSImage|NSFont|Color|Image|Font: >-
      it must not depend on a UI framework
  - view-model knows view
  - view knows view or view knows screen or screen knows view or screen knows screen: >-
      only the coordinator knows what comes next
  - view knows coordinator or view-model knows coordinator: >-
      a screen reports back by a protocol or a closure
define:
  T creates the screen X: T creates X, X is a view, X is a declared type
  T creates several screens: T creates the screen more than 1 X
related: [mvvm, coordinator, dependency-injection]
