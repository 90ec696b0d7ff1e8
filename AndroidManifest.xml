<?xml version="1.0" encoding="utf-8"?>
<!-- fyne package adds the version and the SDK levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="np.carrom.app">

	<uses-permission android:name="android.permission.INTERNET" />
	<uses-permission android:name="android.permission.CHANGE_WIFI_MULTICAST_STATE" />
	<uses-feature android:name="android.hardware.wifi" android:required="false" />

	<application
		android:label="Carrom"
		android:icon="@mipmap/ic_launcher"
		android:roundIcon="@mipmap/ic_launcher_round"
		android:appCategory="game"
		android:allowBackup="false"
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

			<intent-filter>
				<action android:name="android.intent.action.VIEW" />
				<category android:name="android.intent.category.DEFAULT" />
				<category android:name="android.intent.category.BROWSABLE" />
				<data android:scheme="carrom" android:host="join" />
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
		</activity>
	</application>
</manifest>
