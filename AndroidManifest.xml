<?xml version="1.0" encoding="utf-8"?>
<!-- scripts/package-android.sh adds the version. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="np.carrom.app">

	<uses-sdk android:minSdkVersion="21" android:targetSdkVersion="36" />

	<uses-permission android:name="android.permission.INTERNET" />
	<uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />
	<uses-permission android:name="android.permission.CHANGE_WIFI_MULTICAST_STATE" />
	<!-- For TableService. Its type also needs one of several permissions, of which the multicast one above is one. -->
	<uses-permission android:name="android.permission.FOREGROUND_SERVICE" />
	<uses-permission android:name="android.permission.FOREGROUND_SERVICE_CONNECTED_DEVICE" />
	<uses-permission android:name="android.permission.POST_NOTIFICATIONS" />
	<uses-permission android:name="android.permission.WAKE_LOCK" />
	<uses-feature android:name="android.hardware.wifi" android:required="false" />

	<!-- Fyne hears Back only the old way, which from level 36 must be asked for. -->
	<application
		android:enableOnBackInvokedCallback="false"
		android:label="Carrom"
		android:icon="@mipmap/ic_launcher"
		android:appCategory="game"
		android:allowBackup="@bool/backup"
		android:fullBackupContent="@xml/backup_28"
		android:dataExtractionRules="@xml/backup_31"
		android:hasFragileUserData="true"
		android:extractNativeLibs="true">

		<!-- Fyne can drive only one activity: so there is never a second, and no change restarts it. -->
		<activity
			android:name="org.golang.app.GoNativeActivity"
			android:exported="true"
			android:launchMode="singleTask"
			android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|density|fontScale|keyboard|keyboardHidden|navigation|locale|layoutDirection|uiMode|mcc|mnc"
			android:theme="@android:style/Theme">
			<meta-data android:name="android.app.lib_name" android:value="carrom" />

			<intent-filter>
				<action android:name="android.intent.action.MAIN" />
				<category android:name="android.intent.category.LAUNCHER" />
			</intent-filter>
		</activity>

		<!-- In a task of its own, so that it never lands on top of the game or in the recent apps. -->
		<activity
			android:name="np.carrom.app.Inbox"
			android:exported="true"
			android:taskAffinity=""
			android:excludeFromRecents="true"
			android:theme="@android:style/Theme.NoDisplay">
			<intent-filter>
				<action android:name="android.intent.action.VIEW" />
				<category android:name="android.intent.category.DEFAULT" />
				<category android:name="android.intent.category.BROWSABLE" />
				<data android:scheme="carrom" />
			</intent-filter>

			<!-- A pattern matches only up to the first dot, so there is one for each count of dots. -->
			<intent-filter>
				<action android:name="android.intent.action.VIEW" />
				<category android:name="android.intent.category.DEFAULT" />
				<data android:scheme="content" android:host="*" android:mimeType="*/*" />
				<data android:pathPattern=".*\\.carrom" />
				<data android:pathPattern=".*\\..*\\.carrom" />
				<data android:pathPattern=".*\\..*\\..*\\.carrom" />
			</intent-filter>

			<!-- An invitation in a message; a record, which Android takes for a file of no known type; or a backup. -->
			<intent-filter>
				<action android:name="android.intent.action.SEND" />
				<category android:name="android.intent.category.DEFAULT" />
				<data android:mimeType="text/plain" />
				<data android:mimeType="application/octet-stream" />
				<data android:mimeType="application/zip" />
			</intent-filter>
		</activity>

		<service
			android:name="np.carrom.app.TableService"
			android:exported="false"
			android:foregroundServiceType="connectedDevice"
			android:stopWithTask="true" />

		<provider
			android:name="np.carrom.app.Outbox"
			android:authorities="np.carrom.app.outbox"
			android:exported="false"
			android:grantUriPermissions="true" />
	</application>
</manifest>
