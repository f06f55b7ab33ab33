<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>Playlists</key>
	<array>
		<dict>
			<key>Name</key>
			<string>Party</string>
			<key>Playlist Items</key>
			<array>
				<dict>
					<key>Track ID</key>
					<integer>9</integer>
				</dict>
				<dict>
					<key>Track ID</key>
					<integer>8</integer>
				</dict>
				<dict>
					<key>Track ID</key>
					<integer>7</integer>
				</dict>
				<dict>
					<key>Track ID</key>
					<integer>6</integer>
				</dict>
			</array>
		</dict>
	</array>
	<key>Tracks</key>
	<dict>
		<key>6</key>
		<dict>
			<key>Artist</key>
			<string>Señor Niño</string>
			<key>Name</key>
			<string>Uno - Dos</string>
			<key>Year</key>
			<integer>2021</integer>
		</dict>
		<key>7</key>
		<dict>
			<key>Artist</key>
			<string>None</string>
			<key>Name</key>
			<string>1979</string>
			<key>Year</key>
			<integer>2003</integer>
		</dict>
		<key>8</key>
		<dict>
			<key>Artist</key>
			<string>Salt, Sugar &amp; Söhne</string>
			<key>Name</key>
			<string>Café d’été (Encore une fois)</string>
			<key>Year</key>
			<integer>1999</integer>
		</dict>
		<key>9</key>
		<dict>
			<key>Artist</key>
			<string>Åse Brødrene</string>
			<key>Name</key>
			<string>Blå måne</string>
			<key>Year</key>
			<integer>1984</integer>
		</dict>
	</dict>
</dict>
</plist>
