@MainActor
final class ReservationCoordinator {
    /// Receives the title and the branch.
    var onFinish: (String, String) -> Void = { _, _ in }
    private let navigation: UINavigationController
    private let homeBranch: String?

    init(
        navigation: UINavigationController,
        homeBranch: String?
    ) {
        self.navigation = navigation
        self.homeBranch = homeBranch
    }

    func start() {
        let picker = TitlePicker()
        picker.onPick = { [weak self] in
            self?.findBranch(for: $0)
        }
        navigation.pushViewController(
            picker, animated: false)
    }

    private func findBranch(for title: String) {
        // Readers with a home branch are not asked.
        if let homeBranch {
            return onFinish(title, homeBranch)
        }

        let picker = BranchPicker()
        picker.onPick = { [weak self] in
            self?.onFinish(title, $0)
        }
        navigation.pushViewController(
            picker, animated: true)
    }
}
