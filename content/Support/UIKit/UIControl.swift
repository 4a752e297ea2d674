import Foundation

public typealias UIActionHandler = (UIAction) -> Void

@MainActor
open class UIAction: NSObject {
    let handler: UIActionHandler

    public init(handler: @escaping UIActionHandler) {
        self.handler = handler
    }
}

open class UIControl: UIView {
    public struct Event: OptionSet, Sendable {
        public static let touchUpInside = Event(rawValue: 1 << 6)

        public let rawValue: UInt

        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }
    }

    public struct State: OptionSet, Sendable {
        public static let normal: State = []

        public let rawValue: UInt

        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }
    }

    open var isEnabled = true
    private var actions: [(action: UIAction, events: Event)] = []

    open func addAction(_ action: UIAction, for controlEvents: Event) {
        actions.append((action, controlEvents))
    }

    open func sendActions(for controlEvents: Event) {
        for (action, events) in actions where !events.isDisjoint(with: controlEvents) {
            action.handler(action)
        }
    }
}

open class UIButton: UIControl {
    public enum ButtonType: Sendable {
        case custom, system
    }

    open private(set) var currentTitle: String?

    public convenience init(type buttonType: ButtonType) {
        self.init(frame: .zero)
    }

    open func setTitle(_ title: String?, for state: State) {
        if state == .normal { currentTitle = title }
    }

    open func setImage(_ image: UIImage?, for state: State) {}
}
