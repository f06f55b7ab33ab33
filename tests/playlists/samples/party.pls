[playlist]
File1=E:\Music\1984.mp3
Title1=Åse Brødrene - Blå måne
Length1=200
File2=E:\Music\1999.mp3
Title2=Salt, Sugar & Söhne - Café d’été (Encore une fois)
Length2=200
File3=E:\Music\2003.mp3
Title3=None - 1979
Length3=200
File4=E:\Music\2021.mp3
Title4=Señor Niño - Uno - Dos
Length4=200
NumberOfEntries=4
Version=2
