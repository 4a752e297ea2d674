rules: {settings: off} //~ setting-ignored severity=warning
