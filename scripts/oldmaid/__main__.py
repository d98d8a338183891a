from oldmaid.cli import main

raise SystemExit(main())
