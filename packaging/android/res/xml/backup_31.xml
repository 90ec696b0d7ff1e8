<?xml version="1.0" encoding="utf-8"?>
<!--
The data folder, less the private key in friends/ and what the app makes again. The empty files in
playing/ are backed up: they mark the games that can be continued, and carry no lock with them.
-->
<data-extraction-rules>
	<cloud-backup disableIfNoEncryptionCapabilities="true">
		<include domain="file" path="fyne" />
		<exclude domain="file" path="fyne/friends" />
		<exclude domain="file" path="fyne/tmp" />
		<exclude domain="file" path="fyne/history.index" />
		<exclude domain="file" path="fyne/library.lock" />
	</cloud-backup>
	<device-transfer>
		<include domain="file" path="fyne" />
		<exclude domain="file" path="fyne/friends" />
		<exclude domain="file" path="fyne/tmp" />
		<exclude domain="file" path="fyne/history.index" />
		<exclude domain="file" path="fyne/library.lock" />
	</device-transfer>
</data-extraction-rules>
