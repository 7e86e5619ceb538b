// The turn-undead rules engine, through P/Invoke. Parameters and results are JSON text, because
// Unity and .NET have no JSON library in common.
using System;
using System.Globalization;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.RegularExpressions;

namespace TurnUndead
{
    /// <summary>A JSON-RPC error.</summary>
    public sealed class TurnUndeadException : Exception
    {
        /// <summary>The JSON-RPC error code: -32602 for invalid params.</summary>
        public int Code { get; }

        /// <summary>The whole response. For invalid params, <c>error.data.issues</c> has each path.</summary>
        public string ResponseJson { get; }

        internal TurnUndeadException(string message, int code, string responseJson) : base(message)
        {
            Code = code;
            ResponseJson = responseJson;
        }
    }

    /// <summary>One handle of the C library. Threads may share it; their calls run one at a time.</summary>
    public sealed class TurnUndeadEngine : IDisposable
    {
        const string LibraryName = "turn_undead";
        const string ResultPrefix = "{\"jsonrpc\":\"2.0\",\"id\":1,\"result\":";
        static readonly Regex ErrorPattern = new Regex(@"""code"":(-?\d+),""message"":""((?:[^""\\]|\\.)*)""");

        readonly NativeHandle handle = turn_undead_open();

        public TurnUndeadEngine()
        {
            if (handle.IsInvalid) throw new InvalidOperationException("turn_undead_open returned NULL.");
        }

        /// <summary>Returns the result of the JSON-RPC method <paramref name="method"/>, as JSON.</summary>
        /// <exception cref="TurnUndeadException">The response is an error.</exception>
        public string CallMethod(string method, string paramsJson = "{}")
        {
            string request = $"{{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"{method}\",\"params\":{paramsJson}}}\0";
            string response;
            lock (handle)
            {
                IntPtr responsePointer = turn_undead_handle_rpc(handle, Encoding.UTF8.GetBytes(request));
                // Every response is ASCII.
                response = Marshal.PtrToStringAnsi(responsePointer) ?? "";
            }
            if (response.StartsWith(ResultPrefix, StringComparison.Ordinal))
                return response.Substring(ResultPrefix.Length, response.Length - ResultPrefix.Length - 1);
            GroupCollection error = ErrorPattern.Match(response).Groups;
            int code = int.Parse(error[1].Value, CultureInfo.InvariantCulture);
            throw new TurnUndeadException(Regex.Unescape(error[2].Value), code, response);
        }

        /// <summary>Frees the handle. A later call throws <see cref="ObjectDisposedException"/>.</summary>
        public void Dispose()
        {
            lock (handle) handle.Dispose();
        }

        sealed class NativeHandle : SafeHandle
        {
            public NativeHandle() : base(IntPtr.Zero, true) { }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                turn_undead_close(handle);
                return true;
            }
        }

        [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl)]
        static extern NativeHandle turn_undead_open();

        [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl)]
        static extern IntPtr turn_undead_handle_rpc(NativeHandle handle, byte[] request);

        [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl)]
        static extern void turn_undead_close(IntPtr handle);
    }
}
