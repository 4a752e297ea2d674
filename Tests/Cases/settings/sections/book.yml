sections: [Intent] //~ setting-ignored severity=warning
