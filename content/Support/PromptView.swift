/// A line of text with a button beside it.
final class PromptView: UIStackView {
    init(text: String, button title: String, onTap: @escaping () -> Void) {
        super.init(frame: .zero)
        let label = UILabel()
        label.text = text
        let button = UIButton(type: .system)
        button.setTitle(title, for: .normal)
        button.addAction(UIAction { _ in onTap() }, for: .touchUpInside)
        addArrangedSubview(label)
        addArrangedSubview(button)
    }

    required init(coder: NSCoder) { fatalError("not in a storyboard") }
}
