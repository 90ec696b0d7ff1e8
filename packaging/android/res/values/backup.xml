<?xml version="1.0" encoding="utf-8"?>
<!-- Before level 28 a phone cannot encrypt its own backup, so the app takes no part. -->
<resources>
	<bool name="backup">false</bool>
</resources>
