# electron-builder's configuration, for `npm run dist`.
appId: org.example.tumtris
productName: TUMtris
artifactName: ${name}-${version}-${arch}.${ext}
# electron-builder makes each system's icon from this.
icon: renderer/icon.svg
extraMetadata:
  author:
    name: The TUMtris authors
    email: tumtris@example.org
  homepage: https://example.org/tumtris
  desktopName: tumtris.desktop

directories:
  output: dist/installers
files:
  - dist/guest/**
  - dist/match/**
  - dist/node/**
  - dist/page/**
  - LICENSE
# To stream a file out of an asar archive, Electron copies it to the temporary folder and remembers the copy.
# Systems clear that folder, so a table that has run for weeks would fail to reload its page.
# The match's worker thread cannot be started from an archive at all.
asarUnpack:
  - dist/guest/**
  - dist/match/**
  - dist/page/**
# The bundles hold every library, and none is native.
npmRebuild: false
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # The page has no cookies, and on a table that logs in by itself this would ask for the keyring's password.
  enableCookieEncryption: false
  # Changing a fuse breaks the signature, without which an Arm Mac starts nothing.
  resetAdHocDarwinSignature: true

win:
  target: nsis
nsis:
  oneClick: false
  perMachine: true
  allowToChangeInstallationDirectory: true

linux:
  target: deb
  category: Game
  syncDesktopName: true

mac:
  target: dmg
  category: public.app-category.games
  # A signed app is refused the camera without these. It is a helper process that opens it, so those get them too.
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist
  extendInfo:
    NSCameraUsageDescription: TUMtris sees fingers and tokens on the table with a camera, and photographs drawings to play in.
