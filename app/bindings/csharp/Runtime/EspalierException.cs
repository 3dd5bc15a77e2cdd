using System;

namespace Espalier
{
    /// <summary>A pack, a saved game or a build code was refused. The message gives each reason on a line.</summary>
    public sealed class EspalierException : Exception
    {
        internal EspalierException(string message, Exception cause = null) : base(message, cause) { }
    }
}
