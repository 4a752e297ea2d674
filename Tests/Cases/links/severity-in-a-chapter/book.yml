rules: {link-broken: error}
