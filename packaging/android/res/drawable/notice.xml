<?xml version="1.0" encoding="utf-8"?>
<!-- A board with its pockets and the queen. The status bar shows only the shape. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
	android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
	<path android:strokeColor="#FFFFFFFF" android:strokeWidth="2" android:strokeLineJoin="round" android:pathData="M3,3 L21,3 L21,21 L3,21 Z" />
	<path android:fillColor="#FFFFFFFF"
		android:pathData="M3,3 L8.5,3 L3,8.5 Z M21,3 L21,8.5 L15.5,3 Z M21,21 L15.5,21 L21,15.5 Z M3,21 L3,15.5 L8.5,21 Z M9,12 A3,3 0 1 1 15,12 A3,3 0 1 1 9,12 Z" />
</vector>
