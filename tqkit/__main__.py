from tqkit.cli import main

raise SystemExit(main())
