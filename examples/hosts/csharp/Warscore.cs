using System;
using System.Diagnostics;
using System.IO;
using System.Text;

/// <summary>The pipe to `warscore serve`. It needs only .NET Standard 2.1, and leaves the choice of JSON library to you.</summary>
public sealed class Warscore : IDisposable
{
    readonly Process server;

    /// <param name="mainJs">The path of warscore's dist/cli/main.js.</param>
    public Warscore(string node, string mainJs)
    {
        server = Process.Start(new ProcessStartInfo(node, $"\"{mainJs}\" serve")
        {
            UseShellExecute = false,
            CreateNoWindow = true,
            RedirectStandardInput = true,
            RedirectStandardOutput = true,
            // Windows would otherwise write names in the machine's code page.
            StandardInputEncoding = new UTF8Encoding(false),
        });
    }

    /// <summary>Sends one request, and waits for its reply. Both are JSON on one line.</summary>
    public string Call(string request)
    {
        server.StandardInput.WriteLine(request);
        return server.StandardOutput.ReadLine() ?? throw new IOException("warscore has stopped.");
    }

    /// <summary>Closes the pipe, which ends the server.</summary>
    public void Dispose()
    {
        server.StandardInput.Close();
        server.Dispose();
    }
}
