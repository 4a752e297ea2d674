/// The types that play each role.
typealias RoleAssignment = [String: [TypeProfile]]

extension RoleAssignment {
    func isAssigned(_ type: TypeProfile) -> Bool {
        values.contains { $0.contains { $0 === type } }
    }

    func playerCount(of role: String) -> Int {
        self[role]?.count ?? 0
    }

    func narrowing(_ role: String, to type: TypeProfile) -> RoleAssignment {
        var narrowed = self
        narrowed[role] = [type]
        return narrowed
    }
}
