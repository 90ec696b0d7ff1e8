<?xml version="1.0" encoding="utf-8"?>
<!-- For levels 28 to 30, the same as backup_31.xml. -->
<full-backup-content>
	<include domain="file" path="fyne" requireFlags="clientSideEncryption" />
	<include domain="file" path="fyne" requireFlags="deviceToDeviceTransfer" />
	<exclude domain="file" path="fyne/friends" />
	<exclude domain="file" path="fyne/tmp" />
	<exclude domain="file" path="fyne/history.index" />
	<exclude domain="file" path="fyne/library.lock" />
</full-backup-content>
