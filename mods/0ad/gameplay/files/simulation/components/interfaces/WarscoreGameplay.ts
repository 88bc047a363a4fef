Engine.RegisterInterface("WarscoreGameplay");
