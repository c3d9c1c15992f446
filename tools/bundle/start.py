from tfsetup_gui.__main__ import main

main()
