<?xml version="1.0" encoding="utf-8"?>
<resources>
	<bool name="backup">true</bool>
</resources>
